export type {
  DeterminismOptions,
  Failure,
  Recorder,
  RecorderOptions,
  Recording,
  Replay,
  ReplayOptions,
  Sim,
  Verdict,
} from './api';
export { checkDeterminism } from './check-determinism';
export { hashState } from './compare';
export { createRecorder } from './recorder';
export { RecordingError, type RecordingErrorReason } from './recording';
export { createReplay } from './replay';
