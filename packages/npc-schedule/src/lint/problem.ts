import type { NpcInput } from '../api/plans';
import { type ContentProblem, sourceIn } from '../content/problems';
import { type Source, sourceOf } from '../content/sources';
import type { Rule } from '../timetable/rule';
import type { Npc } from '../world/npc';

/** Something that the lint has found. It has a file, line and column if its content came from a reader of `/files`. */
export interface LintProblem extends Partial<Source> {
  /**
   * - `unknown-name`, `invalid`: a name is not defined, or a value is malformed.
   * - `unreachable`: there is no way to a place for this NPC, even with all doors open.
   * - `late`: a walk ends after its row's `by` time, or after the row itself.
   * - `never-applies`: a row is never in force, or a plan is never chosen.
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
  /** The plan concerned. */
  plan?: string;
  /** The row's position in that plan, or else in the NPC's schedule, from 0. */
  row?: number;
}

/** What `createNpcWorld` would refuse, as the lint reports it. */
export function toLintProblem({ source, place: _, ...problem }: ContentProblem): LintProblem {
  return { ...problem, ...source };
}

/** The fields of a problem that point at an NPC, or at one of its rows. */
export function pointAt(
  npc: string,
  definition: NpcInput,
  row: number | undefined,
  field?: string,
): Partial<LintProblem> {
  return { npc, ...(row !== undefined && { row }), ...sourceIn(definition, row, field) };
}

/** The same for a rule of a schedule, a plan or a festival. With no rule, it points at the NPC's home. */
export function pointAtRule(
  { id, definition }: Npc,
  rule: Rule | undefined,
  plan: string | undefined,
  field?: string,
): Partial<LintProblem> {
  if (!rule) return { ...pointAt(id, definition, undefined, 'home'), ...(plan !== undefined && { plan }) };
  if (rule.index < 0) return { npc: id, ...sourceOf(rule.row, field) };
  return plan === undefined
    ? pointAt(id, definition, rule.index, field)
    : { npc: id, plan, row: rule.index, ...sourceOf(rule.row, field) };
}
