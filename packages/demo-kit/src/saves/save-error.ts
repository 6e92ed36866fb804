const MESSAGES = {
  full: 'The browser has no room left for saves. Earlier saves are untouched. Free some space, or export this game as a file.',
  unavailable:
    'The browser does not let this page use its storage, as can happen in a private window. You can still play, and export the game as a file.',
  'other-tab':
    'The game is open in another tab, and only that one can save. Close it to save here, or export this game as a file.',
  overtaken: 'Another tab has saved since this game was loaded. That save is untouched.',
};

/** Why the store could not be used. */
export type SaveFailure = keyof typeof MESSAGES;

/** A failure of the store, with a message for the player. Nothing stored has changed. */
export class SaveError extends Error {
  readonly reason: SaveFailure;

  constructor(reason: SaveFailure, cause?: unknown) {
    super(MESSAGES[reason], { cause });
    this.name = 'SaveError';
    this.reason = reason;
  }
}

/** Whatever IndexedDB threw, as a {@link SaveError}. */
export function toSaveError(error: unknown): SaveError {
  if (error instanceof SaveError) return error;
  const full = error instanceof DOMException && error.name === 'QuotaExceededError';
  return new SaveError(full ? 'full' : 'unavailable', error);
}
