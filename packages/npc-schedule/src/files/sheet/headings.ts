import { showContents } from '@tickwork/internal';
import { unknownName } from '../../content/suggest';
import { isRecord } from '../../content/values';
import type { Field } from '../cells/field';
import { fold } from '../cells/text';

/** What a column holds. */
export type Column = Field | 'npc';

/** The columns that a game has given for folded headings; null to ignore one. */
export type Mapping = ReadonlyMap<string, Column | null>;

/** Each column's headings, folded, with its own name first. */
const HEADINGS: Partial<Record<Column, string>> = {
  npc: 'npc npcs name who character char villager person actor npcname npcid charactername',
  at: 'at time start starts starttime startat from begin begins leave leaves leaveat depart departure hour timeofday',
  by: 'by arrive arrives arriveby arriveat arrival arrivaltime deadline',
  until: 'until till til end ends endtime endat finish stop',
  go: 'go goto goes goesto place location where destination target spot',
  do: 'do does doing activity action task what job behaviour behavior',
  days: 'days day weekday weekdays dayofweek daysofweek dayoftheweek dow',
  seasons: 'seasons season',
  dates: 'dates date dayofseason daysofseason dayofmonth',
  when: 'when if onlyif condition conditions fact facts requires',
  priority: 'priority prio pri',
};

/**
 * Headings that count only if none of those above names their column, since a sheet may use them for something else. For the same
 * reason, a heading that is merely like one of them is no error.
 */
const FURTHER_HEADINGS: Partial<Record<Column, string>> = {
  npc: 'characterid villagerid actorid charid villagername',
  at: 'timestart starthour hourstart startminute timefrom fromtime begintime departuretime',
  by: 'timearrive arrivehour arrivalhour',
  until: 'timeend endhour hourend endminute timeto totime stoptime',
  go: 'area areaid areaname placeid placename locationid locationname destinationid targetid',
  do: 'actiontype actionid activitytype activityid activityname taskid',
  years: 'years year',
  roam: 'roam wander loiter roamradius wanderradius',
  data: 'data',
  plan: 'plan planname planid dayplan',
  chance: 'chance probability',
  use: 'use uses useplan sameas',
};

function byHeading(headings: Partial<Record<Column, string>>): ReadonlyMap<string, Column> {
  return new Map(
    Object.entries(headings).flatMap(([column, names]) =>
      names.split(' ').map((name) => [name, column as Column]),
    ),
  );
}

/** The column for each folded heading. */
export const COLUMNS = byHeading(HEADINGS);
/** The same for the further headings. */
export const FURTHER_COLUMNS = byHeading(FURTHER_HEADINGS);

/** Checks the `columns` option. */
export function readMapping(columns: Record<string, Column | null> = {}): Mapping {
  if (!isRecord(columns))
    throw new TypeError(`columns must be an object by heading, but is ${showContents(columns)}.`);
  const known = Object.keys({ ...HEADINGS, ...FURTHER_HEADINGS });
  for (const column of Object.values(columns))
    if (column !== null && !known.includes(column))
      throw new RangeError(unknownName('column', column, known));
  return new Map(
    Object.entries(columns).map(([heading, column]) => [headingKey(heading) || heading, column]),
  );
}

/** A heading as it is looked up: folded, and without a remark in brackets, as in `Start (HH:MM)`. */
export function headingKey(cell: string): string {
  return fold(cell.slice(0, 100).replace(/[([].*[)\]]/, ''));
}

/** The column that each cell of a header names, if any. */
export function columnsOf(cells: string[], mapping: Mapping): (Column | undefined)[] {
  // A first heading may start with # because the whole header is written as a comment.
  const ignored = (cell: string, i: number): boolean =>
    isRemark(cell) && (i > 0 || COLUMNS.get(headingKey(cell)) !== 'npc');
  const mapped = cells.map((cell) => mapping.get(headingKey(cell) || cell));
  // A column that the game has mapped is not also found by its usual headings.
  const isTaken = (cell: string): boolean => mapped.includes(COLUMNS.get(headingKey(cell)) ?? ('' as never));
  const keys = cells.map((cell, i) =>
    mapped[i] !== undefined || ignored(cell, i) || isTaken(cell) ? '' : headingKey(cell),
  );
  const usual = keys.map((key, i) => mapped[i] ?? COLUMNS.get(key));
  const timed = usual.includes('at') || usual.includes('by');
  // "To" and "When" mean whichever the other headings leave open.
  const columns = keys.map((key, i) => {
    if (key === 'to') return usual.includes('go') ? 'until' : 'go';
    return key === 'when' && !timed && !keys.some((each) => FURTHER_COLUMNS.get(each) === 'at')
      ? 'at'
      : usual[i];
  });
  for (const [i, key] of keys.entries()) {
    const column = FURTHER_COLUMNS.get(key);
    if (column && !columns.includes(column) && !(timed && /^(at|by)$/.test(column))) columns[i] = column;
  }
  return columns;
}

/** Whether a heading is for people only, so that ignoring its column needs no warning. */
export function isRemark(cell: string): boolean {
  return (
    /^\s*(#|\/\/)/.test(cell) ||
    /^(notes?|comments?|remarks?|description|todo|row|no)$/.test(headingKey(cell))
  );
}
