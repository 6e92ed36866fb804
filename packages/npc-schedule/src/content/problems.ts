import { showContents } from '@tickwork/internal';
import type { NpcInput } from '../api/plans';
import { listSome, prefixOf, ScheduleFileError } from './file-error';
import { type Source, sourceOf } from './sources';
import { unknownName } from './suggest';

/** Something that keeps content from being used. */
export interface ContentProblem {
  kind: 'unknown-name' | 'invalid';
  /** The cause, without saying where. */
  message: string;
  /** The place or the NPC at fault. With neither, the fault lies in the facts or the content as a whole. */
  place?: string;
  npc?: string;
  /** The NPC's plan or, with no NPC, the shared one. */
  plan?: string;
  /** The row's position in the schedule or the plan. */
  row?: number;
  source?: Source;
}

/** Reports a problem with one field of the thing being checked. */
export type Complain = (field: string, message: string, kind?: ContentProblem['kind']) => void;

/** The arguments of a complaint about a value. */
export const must = (field: string, expected: string, value: unknown): [string, string] => [
  field,
  `${field} must be ${expected}, but is ${showContents(value)}.`,
];

/** Complains of each name that is not known. */
export function checkNames(
  field: string,
  kind: string,
  names: readonly unknown[],
  known: readonly string[],
  complain: Complain,
): void {
  for (const name of names)
    if (!known.includes(name as string)) complain(field, unknownName(kind, name, known), 'unknown-name');
}

/** Where a field of an NPC, or of one of its rows, was read. */
export function sourceIn(definition: NpcInput, row: number | undefined, field?: string): Source | undefined {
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
  const lines = problems.map(({ npc, plan, row, source, message }) => {
    const parts = [
      npc,
      plan === undefined ? plan : `plan "${plan}"`,
      row === undefined ? row : `row ${row + 1}`,
    ].filter((part) => part !== undefined);
    const owner = parts.length === 0 ? '' : `${parts.join(', ')}: `;
    return (prefixOf(source) || owner) + message;
  });
  throw new RangeError(listSome(lines, 20));
}
