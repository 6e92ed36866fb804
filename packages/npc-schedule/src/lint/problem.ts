import type { NpcDefinition } from '../api/content';
import { type ContentProblem, sourceIn } from '../content/problems';
import type { Source } from '../content/sources';

/** Something that the lint has found. It has a file, line and column if its content came from a reader of `/files`. */
export interface LintProblem extends Partial<Source> {
  /**
   * - `unknown-name`, `invalid`: a name is not defined, or a value is malformed.
   * - `unreachable`: there is no way to a place for this NPC, even with all doors open.
   * - `late`: a walk ends after its row's `by` time, or after the row itself.
   * - `never-applies`: a row is never in force.
   * - `double-booked`: a place has more NPCs at once than its capacity.
   * - `incomplete`: no fault, but there were too many cases to try them all.
   */
  kind:
    | 'unknown-name'
    | 'invalid'
    | 'unreachable'
    | 'late'
    | 'never-applies'
    | 'double-booked'
    | 'incomplete';
  /** The cause, with a day on which it shows. */
  message: string;
  /** The NPC concerned. */
  npc?: string;
  /** The row's position in that NPC's schedule, from 0. */
  row?: number;
}

/** What `createNpcWorld` would refuse, as the lint reports it. */
export function toLintProblem({ source, place: _, ...problem }: ContentProblem): LintProblem {
  return { ...problem, ...source };
}

/** The fields of a problem that point at an NPC, or at one of its rows. */
export function pointAt(
  npc: string,
  definition: NpcDefinition,
  row: number | undefined,
  field?: string,
): Partial<LintProblem> {
  return { npc, ...(row !== undefined && { row }), ...sourceIn(definition, row, field) };
}
