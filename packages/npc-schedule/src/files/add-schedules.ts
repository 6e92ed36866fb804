import { showContents } from '@tickwork/internal';
import type { NpcDefinition, Row } from '../api/content';

import { type FileProblem, ScheduleFileError } from '../content/file-error';
import { keepSource, plansOfRows, setSource, sourceOf } from '../content/sources';
import { unknownName } from '../content/suggest';
import { isRecord, plansIn } from '../content/values';

/**
 * Gives NPCs the rows and plans of sheets, after any that they have. Nothing that is passed in changes.
 *
 * @param sheets - The `schedules` of each sheet, as the reader returned them: a deep copy has no plans.
 * @throws A {@link ScheduleFileError} if a sheet names NPCs that `npcs` lacks.
 */
export function addSchedules<Npc extends string>(
  npcs: Record<Npc, NpcDefinition>,
  ...sheets: Record<string, readonly Row[]>[]
): Record<Npc, NpcDefinition> {
  for (const value of [npcs, ...sheets])
    if (!isRecord(value))
      throw new TypeError(
        `The NPCs and each sheet must be an object by name, but one is ${showContents(value)}.`,
      );
  const merged = new Map<string, NpcDefinition>(Object.entries(npcs));
  const problems: FileProblem[] = [];
  for (const [name, rows] of sheets.flatMap((sheet) => Object.entries(sheet))) {
    if (!Array.isArray(rows))
      throw new TypeError(
        `"${name}" is not a list of rows. Pass the \`schedules\` of what readScheduleCsv returns.`,
      );
    const npc = merged.get(name);
    if (merged.has(name) && !(isRecord(npc) && Array.isArray(npc.schedule ?? [])))
      throw new TypeError(
        `"${name}" must be an NPC, with a list of rows or none, but is ${showContents(npc)}.`,
      );
    const plans = plansOfRows.get(rows);
    if (npc)
      merged.set(
        name,
        keepSource(npc, {
          ...npc,
          schedule: [...(npc.schedule ?? []), ...rows],
          ...(plans && { plans: joinLists(plansIn(npc), plans) }),
        }),
      );
    else
      problems.push({
        kind: 'unknown-name',
        line: 1,
        column: 1,
        ...sourceOf(rows),
        message: unknownName('NPC', name, merged.keys()),
      });
  }
  if (problems.length > 0) throw new ScheduleFileError(problems);
  return Object.fromEntries(merged) as Record<Npc, NpcDefinition>;
}

/** Joins two lists, keeping the source of each item. */
function joinLists<Item>(first: readonly Item[], second: readonly Item[]): Item[] {
  const joined = [...first, ...second];
  const sources = [first, second].flatMap((list) => list.map((_, index) => sourceOf(list, String(index))));
  const whole = sourceOf(second);
  if (whole) setSource(joined, whole, (index) => sources[Number(index)]);
  return joined;
}
