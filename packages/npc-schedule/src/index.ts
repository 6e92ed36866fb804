export type { FactValue, NpcDefinition, Place, Row, RowData, Spot, Years } from './api/content';
export type {
  Allowed,
  Combination,
  Comparison,
  Condition,
  Destination,
  Errand,
  Festival,
  NpcInput,
  Plan,
  PlanRow,
  PlanVerdict,
  Routine,
} from './api/plans';
export type {
  Explanation,
  Motion,
  NpcEvent,
  NpcEvents,
  NpcStatus,
  RowVerdict,
  Stint,
  Watched,
  Watcher,
  Whereabouts,
} from './api/reports';
export type { Checked, NpcWorld, NpcWorldRestoreResult, SavedNpcWorld } from './api/world';
export { createNpcWorld, type FactTypes, type NpcWorldInput, type NpcWorldOptions } from './create-npc-world';
export { type LintInput, type LintOptions, lintSchedules } from './lint/lint-schedules';
export type { LintProblem } from './lint/problem';
