import type { RowData } from '../api/content';
import type { PlanRow } from '../api/plans';
import { frozenCopy, HOME, namesIn, OFFSTAGE, parseRowTime } from '../content/values';
import type { Journey } from '../world/journey';
import { type Formula, formulaOf } from './conditions';
import type { Days } from './days';
import type { Site } from './site';
import type { Stage } from './stage';

/** What a row asks beyond a place and an activity. Most rows have none. */
export interface Extras {
  /** The places to choose from, and their names as one text. */
  readonly choices: readonly Site[] | undefined;
  readonly choiceKey: string | undefined;
  readonly roam: number;
  readonly data: RowData | undefined;
  readonly errand: number | string | undefined;
}

/** A row, ready to be looked up. */
export interface Rule {
  /** -1 for an errand. */
  readonly index: number;
  /** Its stated time, from the start of its day. */
  readonly time: number;
  /** Its end, from the start of its day; -1 if it has none. */
  readonly until: number;
  readonly priority: number;
  /** Undefined for `go: 'offstage'`. Of a choice, the first. */
  readonly site: Site | undefined;
  readonly activity: string | undefined;
  readonly days: Days | undefined;
  /** False also if its places have been removed. */
  readonly when: Formula;
  /** Only for a `by` row: its early starts so far, by day. */
  readonly leads: Map<number, number> | undefined;
  readonly extras: Extras | undefined;
  readonly row: PlanRow;
  /** The way that it last sent its NPC, for the wayfinder. */
  lastWay: Journey | undefined;
}

/** Where a row stands. */
interface RowContext {
  home: Site;
  /** Earlier times are that night's. */
  dayStarts?: number;
  errand?: number | string;
}

/** Compiles a checked row. */
export function compileRow(
  row: PlanRow,
  index: number,
  stage: Stage,
  { home, dayStarts = 0, errand }: RowContext,
): Rule {
  const { calendar, sites, setting } = stage;
  let time = parseRowTime(row.at ?? row.by, calendar) ?? 0;
  if (time < dayStarts) time += calendar.minutesPerDay;
  let until = parseRowTime(row.until, calendar) ?? -1;
  while (until >= 0 && until <= time) until += calendar.minutesPerDay;

  const names = namesIn(row.go, setting.places);
  const isWord = (name: string, word: string): boolean =>
    name === word && !Object.hasOwn(setting.places, word);
  const places = names.flatMap((name) => sites.get(name) ?? (isWord(name, HOME) ? home : []));
  const isChoice = names[0] !== row.go || errand !== undefined;
  const { roam = 0, data } = row;
  return {
    // What a lookup reads of every row comes first, so that it lies together in memory.
    when: places.length > 0 || isWord(names[0], OFFSTAGE) ? formulaOf(row.when) : false,
    leads: row.by === undefined ? undefined : new Map(),
    days: stage.daysOf(row),
    time,
    until,
    priority: row.priority ?? 0,
    index,
    site: places[0],
    activity: row.do,
    lastWay: undefined,
    extras:
      isChoice || roam > 0 || data !== undefined
        ? {
            choices: isChoice ? places : undefined,
            choiceKey: isChoice ? JSON.stringify(names) : undefined,
            roam,
            data: frozenCopy(data),
            errand,
          }
        : undefined,
    row,
  };
}
