export { type AgentEye, type AgentEyeOptions, createAgentEye } from './agent-eye';
export type {
  AwarenessOptions,
  Eye,
  HearingOptions,
  Memory,
  SavedSenses,
  Senses,
  SensesEvents,
  SensesOptions,
  Sight,
  Sighting,
  SightOptions,
  Sound,
  Target,
  TargetId,
  TargetIndex,
  TargetIndexOptions,
  TargetReport,
  Vec3,
} from './api';
export { createSenses } from './senses';
export { createTargetIndex } from './target-index';
