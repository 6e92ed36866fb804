import { RecordingError, type RecordingErrorReason } from '@tickwork/replay';
import { SaveError } from '@tickwork/save-game';
import type { Problem } from '../saves/refusal';

const WORDS: Record<RecordingErrorReason, string> = {
  foreign: 'This is not a recording of this game.',
  newer: 'This recording is from a newer version of the game.',
  'other-version': 'This recording is from another version of the game, and would not play the same.',
  damaged: 'The recording is damaged or cut short.',
  'too-large': 'The recording is too large.',
};

/** A failure to save or play a recording, in a player's words. */
export function wordsFor(error: unknown): Problem {
  const reason = error instanceof RecordingError || error instanceof SaveError ? error.reason : '';
  const problem = WORDS[reason as RecordingErrorReason] ?? 'Something has gone wrong.';
  return { problem, detail: error instanceof Error ? error.message : String(error) };
}
