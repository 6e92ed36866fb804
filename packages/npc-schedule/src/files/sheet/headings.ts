import type { Row } from '../../api/content';
import { fold } from '../cells/text';

/** What a column holds. */
export type Column = keyof Row | 'npc';

/** Each column's headings, folded, with its own name first. */
const HEADINGS: Record<Column, string> = {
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

/** The column for each folded heading. */
export const COLUMNS: ReadonlyMap<string, Column> = new Map(
  Object.entries(HEADINGS).flatMap(([column, headings]) =>
    headings.split(' ').map((heading) => [heading, column as Column]),
  ),
);

/** A heading as it is looked up: folded, and without a remark in brackets, as in `Start (HH:MM)`. */
export function headingKey(cell: string): string {
  return fold(cell.slice(0, 100).replace(/[([].*[)\]]/, ''));
}

/** The column that each cell of a header names, if any. */
export function columnsOf(cells: string[]): (Column | undefined)[] {
  // A first heading may start with # because the whole header is written as a comment.
  const ignored = (cell: string, i: number): boolean =>
    isRemark(cell) && (i > 0 || COLUMNS.get(headingKey(cell)) !== 'npc');
  const keys = cells.map((cell, i) => (ignored(cell, i) ? '' : headingKey(cell)));
  const columns = keys.map((key) => COLUMNS.get(key));
  const timed = columns.includes('at') || columns.includes('by');
  // "To" and "When" mean whichever the other headings leave open.
  return keys.map((key, i) => {
    if (key === 'to') return columns.includes('go') ? 'until' : 'go';
    return key === 'when' && !timed ? 'at' : columns[i];
  });
}

/** Whether a heading is for people only, so that ignoring its column needs no warning. */
export function isRemark(cell: string): boolean {
  return (
    /^\s*(#|\/\/)/.test(cell) ||
    /^(notes?|comments?|remarks?|description|todo|row|no)$/.test(headingKey(cell))
  );
}
