/**
 * - `full`: the browser has no room left.
 * - `unavailable`: the page may not use IndexedDB, as can happen in a private window.
 * - `other-tab`: the game is open in another tab, which alone may write.
 * - `overtaken`: another tab has saved since this one loaded. Call `branch`, and save again, to keep both.
 */
export type StoreErrorReason = 'full' | 'unavailable' | 'other-tab' | 'overtaken';

const MESSAGES: Record<StoreErrorReason, string> = {
  full: 'The browser has no room left for saves. Earlier saves are untouched. Free some space, or export this game as a file.',
  unavailable:
    'The browser does not let this page use its storage, as can happen in a private window. You can still play, and export the game as a file.',
  'other-tab':
    'The game is open in another tab, and only that one can save. Close it to save here, or export this game as a file.',
  overtaken: 'Another tab has saved since this game was loaded. That save is untouched.',
};

/** A failure of the storage, with a message that a player can be shown. Nothing stored has changed. */
export class StoreError extends Error {
  /** The kind of failure. */
  readonly reason: StoreErrorReason;

  constructor(reason: StoreErrorReason, cause?: unknown) {
    super(MESSAGES[reason], cause === undefined ? undefined : { cause });
    this.name = 'StoreError';
    this.reason = reason;
  }
}

/** Whatever IndexedDB threw, as a {@link StoreError}. */
export function toStoreError(error: unknown): StoreError {
  if (error instanceof StoreError) return error;
  const full = error instanceof DOMException && error.name === 'QuotaExceededError';
  return new StoreError(full ? 'full' : 'unavailable', error);
}
