import type { SceneGraph } from '@tickwork/scene-routing';
import type { Calendar, Clock } from '@tickwork/time-tracker';
import type { FactValue, Place } from '../api/content';
import type { Festival, NpcInput, Plan } from '../api/plans';
import { checkFestival, findPlanProblems } from './check-plans';
import { checkFactValue, checkRow } from './check-rows';
import { type Complain, type ContentProblem, must, sourceIn } from './problems';
import { type Source, sourceOf } from './sources';
import { suggest, unknownName } from './suggest';
import { FASTEST_PACE, isFactValue, isNames, isPoint, isRecord, parseRowTime, plansIn } from './values';

/** What rows refer to. */
export interface Setting {
  calendar: Calendar;
  scenes: readonly string[];
  facts: Record<string, FactValue>;
  places: Record<string, Place>;
  /** The shared plans. */
  plans?: Record<string, Omit<Plan, 'name'>>;
  festivals?: Record<string, Festival>;
  seed?: number;
  dayStarts?: string;
}

/** The options of a world, apart from its NPCs. */
export interface StageOptions extends Omit<Setting, 'calendar' | 'scenes' | 'facts'> {
  clock: Clock;
  map: SceneGraph;
  facts?: Record<string, FactValue>;
}

/** What the rows of a world with these options may refer to. */
export function settingOf({
  clock,
  map,
  facts = {},
  places,
  plans,
  festivals,
  seed,
  dayStarts,
}: StageOptions): Setting {
  return { calendar: clock.calendar, scenes: map.scenes, facts, places, plans, festivals, seed, dayStarts };
}

/** In metres a second. Far below it, times of arrival overflow and a save would not load. */
const MIN_SPEED = 1e-6;

/** Throws unless the options hold a clock and a map, without which the content cannot be checked. */
export function checkClockAndMap(options: { clock: Clock; map: SceneGraph } | undefined): void {
  if (typeof options?.clock?.attach !== 'function')
    throw new TypeError('clock must come from createClock().');
  if (typeof options.map?.route !== 'function') throw new TypeError('map must come from createSceneGraph().');
  const pace = options.clock.minutesPerSecond;
  if (pace > FASTEST_PACE)
    throw new RangeError(must("The clock's minutesPerSecond", `at most ${FASTEST_PACE}`, pace)[1]);
}

/** Every problem with the content. */
export function findContentProblems(setting: Setting, npcs: Record<string, NpcInput>): ContentProblem[] {
  const {
    facts,
    places,
    scenes,
    calendar,
    plans = {},
    festivals = {},
    seed = 0,
    dayStarts = '00:00',
  } = setting;
  const problems: ContentProblem[] = [];
  for (const [field, value] of Object.entries({ facts, places, npcs, plans, festivals }))
    if (!isRecord(value))
      problems.push({ kind: 'invalid', message: must(field, 'an object by name', value)[1] });
  if (problems.length > 0) return problems;

  for (const [name, value] of Object.entries(facts)) {
    if (isFactValue(value)) continue;
    const [, message] = must(`Fact "${name}"`, 'a boolean, a finite number or a string', value);
    problems.push({ kind: 'invalid', message, source: sourceOf(facts, name) });
  }
  const about =
    (prefix: string, thing: object, whole?: Source): Complain =>
    (field, message, kind = 'invalid') =>
      void problems.push({ kind, message: prefix + message, source: sourceOf(thing, field) ?? whole });
  if (!Number.isSafeInteger(seed)) about('', setting)(...must('seed', 'a whole number', seed));
  if ((parseRowTime(dayStarts, calendar) ?? Infinity) >= calendar.minutesPerDay)
    about('', setting)(...must('dayStarts', 'a time of day such as "06:00"', dayStarts));
  for (const [name, festival] of Object.entries(festivals))
    checkFestival(
      festival,
      Object.keys(npcs),
      setting,
      about(`Festival "${name}": `, festival, sourceOf(festivals, name)),
    );
  const knownScenes = new Set(scenes);
  for (const [name, place] of Object.entries(places)) {
    checkPlace(place, knownScenes, (field, message, kind = 'invalid') => {
      problems.push({
        kind,
        message: `Place "${name}": ${message}`,
        place: name,
        source: sourceOf(place, field),
      });
    });
  }
  return problems.concat(
    findPlanProblems(undefined, setting),
    Object.entries(npcs).flatMap(([npc, definition]) => findNpcProblems(npc, definition, setting)),
  );
}

function isPlace(name: unknown, places: Setting['places']): boolean {
  return typeof name === 'string' && Object.hasOwn(places, name);
}

/** Checks one place. */
export function checkPlace(place: Place, scenes: Set<string>, complain: Complain): void {
  const { scene, position, facing = 0, offstage = false, capacity = 1, spots } = { ...place };
  if (!scenes.has(scene)) complain('scene', unknownName('scene', scene, scenes), 'unknown-name');
  if (!isPoint(position)) complain(...must('position', 'finite x, y and z', position));
  if (!Number.isFinite(facing)) complain(...must('facing', 'a finite number', facing));
  if (typeof offstage !== 'boolean') complain(...must('offstage', 'true or false', offstage));
  if (typeof capacity !== 'number' || !(capacity >= 1)) complain(...must('capacity', '1 or more', capacity));
  const isSpot = (spot: unknown): boolean =>
    isRecord(spot) && isPoint(spot.position) && Number.isFinite(spot.facing ?? 0);
  if (Array.isArray(spots) && !spots.every(isSpot))
    complain(...must('spots', 'a list of { position, facing }', spots));
}

/** Every problem with one NPC. */
export function findNpcProblems(npc: string, definition: NpcInput, setting: Setting): ContentProblem[] {
  const problems: ContentProblem[] = [];
  const about =
    (row?: number): Complain =>
    (field, message, kind = 'invalid') =>
      void problems.push({
        kind,
        message,
        npc,
        ...(row !== undefined && { row }),
        source: sourceIn(definition, row, field),
      });
  const complain = about();
  const { home, speed = 1, keys = [], schedule = [], plans = [], ownFacts = {} } = { ...definition };
  if (!isPlace(home, setting.places))
    complain('home', unknownName('place', home, Object.keys(setting.places)), 'unknown-name');
  if (!(Number.isFinite(speed) && speed > 0)) complain(...must('speed', 'a finite number above 0', speed));
  else if (speed < MIN_SPEED) complain(...must('speed', `at least ${MIN_SPEED}`, speed));
  if (!isNames(keys)) complain(...must('keys', 'a list of names', keys));
  // Games may keep fields of their own here, but a misspelt schedule would leave the NPC at home without a word.
  if (isRecord(definition) && definition.schedule === undefined) {
    const misspelt = Object.keys(definition).find((key) => key !== 'schedule' && suggest(key, ['schedule']));
    if (misspelt) complain(misspelt, unknownName('field', misspelt, ['schedule']), 'unknown-name');
    if (!definition.plans && Array.isArray(definition.plan))
      complain('plan', unknownName('field', 'plan', ['plans']), 'unknown-name');
  }
  if (!isRecord(ownFacts)) complain(...must('ownFacts', 'an object of facts', ownFacts));
  else
    for (const [name, value] of Object.entries(ownFacts))
      checkFactValue('ownFacts', name, value, setting, complain);
  if (!Array.isArray(plans) && definition.schedule === undefined)
    complain(...must('plans', 'a list of plans', plans));
  if (!Array.isArray(schedule)) complain(...must('schedule', 'a list of rows', schedule));
  else for (const [index, row] of schedule.entries()) checkRow(row, setting, about(index));
  return problems.concat(findPlanProblems({ npc, plans: plansIn({ plans }) }, setting));
}
