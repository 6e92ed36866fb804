import type { NpcDefinition } from '../api/content';
import { listSome, prefixOf, ScheduleFileError } from './file-error';
import { type Source, sourceOf } from './sources';

/** Something that keeps content from being used. */
export interface ContentProblem {
  kind: 'unknown-name' | 'invalid';
  /** The cause, without saying where. */
  message: string;
  /** The place or the NPC at fault. With neither, the fault lies in the facts or the content as a whole. */
  place?: string;
  npc?: string;
  /** The row's position in the NPC's schedule. */
  row?: number;
  source?: Source;
}

/** Where a field of an NPC, or of one of its rows, was read. */
export function sourceIn(
  definition: NpcDefinition,
  row: number | undefined,
  field?: string,
): Source | undefined {
  if (row === undefined) return sourceOf(definition, field);
  const rows = definition.schedule ?? [];
  return sourceOf(rows[row], field) ?? sourceOf(rows, String(row));
}

/** Throws one error that lists the problems, if there are any. */
export function refuseProblems(problems: ContentProblem[]): void {
  if (problems.length === 0) return;
  const inFiles = problems.flatMap(({ kind, source, message }) =>
    source ? { kind, ...source, message } : [],
  );
  if (inFiles.length === problems.length) throw new ScheduleFileError(inFiles);
  const lines = problems.map(({ npc, row, source, message }) => {
    const owner = npc === undefined ? '' : `${npc}${row === undefined ? '' : `, row ${row + 1}`}: `;
    return (prefixOf(source) || owner) + message;
  });
  throw new RangeError(listSome(lines, 20));
}
