import { FASTEST_PACE } from '../../content/values';
import {
  anything,
  byName,
  count,
  fact,
  fields,
  flag,
  listOf,
  must,
  name,
  number,
  positive,
  type Shape,
} from './shapes';

const point = fields({ x: number, y: number, z: number });
const lengths: Shape = (value, ...rest) => (Array.isArray(value) ? listOf(count) : count)(value, ...rest);
const pace = must(
  `a number above 0 and at most ${FASTEST_PACE}`,
  (value) => typeof value === 'number' && value > 0 && value <= FASTEST_PACE,
);
const capacity = must('1 or more', (value) => typeof value === 'number' && value >= 1);

/** The shape of a content file, down to its rows. */
export const contentShape: Shape = fields(
  {
    scenes: listOf(name),
    places: byName(
      fields(
        { scene: name, position: point },
        { facing: number, offstage: flag, capacity },
        { spots: listOf(fields({ position: point }, { facing: number })) },
      ),
    ),
  },
  {
    $schema: anything,
    calendar: fields(
      {},
      {
        minutesPerHour: count,
        hoursPerDay: count,
        weekdays: listOf(name),
        seasons: listOf(name),
        daysPerSeason: lengths,
      },
    ),
    minutesPerSecond: pace,
    doors: listOf(
      fields(
        { from: name, to: name },
        { id: name, fromAt: point, toAt: point, oneWay: flag, cost: number, key: name },
      ),
    ),
    facts: byName(fact),
    npcs: byName(
      fields(
        { home: name },
        { speed: positive, keys: listOf(name), schedule: listOf(anything) },
        { plans: listOf(anything), ownFacts: byName(fact) },
      ),
    ),
  },
  {
    plans: byName(anything),
    festivals: byName(anything),
    seed: must('a whole number', Number.isSafeInteger),
    dayStarts: anything,
  },
);
