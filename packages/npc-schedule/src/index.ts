export type { FactValue, NpcDefinition, Place, Row } from './api/content';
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
export { createNpcWorld, type FactTypes, type NpcWorldOptions } from './create-npc-world';
export { type LintOptions, lintSchedules } from './lint/lint-schedules';
export type { LintProblem } from './lint/problem';
