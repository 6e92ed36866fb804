import { messageOf, type Path, showPath } from '@tickwork/internal';

/**
 * - `foreign`: it is no save, or one of another game.
 * - `newer`: it comes from a later version.
 * - `older`: it comes from a version that no migration leads on from.
 * - `damaged`: it was cut short or changed, or a part or a migration refused it.
 * - `too-large`: it is past the limits.
 * - `unsavable`: the running game holds something that could not be loaded again.
 */
export type SaveErrorReason = 'foreign' | 'newer' | 'older' | 'damaged' | 'too-large' | 'unsavable';

/** Why a game was not saved or loaded. */
export class SaveError extends Error {
  /** The kind of failure, from which to choose a player's words. */
  readonly reason: SaveErrorReason;
  /** The name of the part at fault, if one is. */
  readonly part: string | undefined;
  /** As far as it is known, the place from that name on, such as `guards[2].x`. */
  readonly path: string | undefined;

  constructor(
    reason: SaveErrorReason,
    message: string,
    path: readonly (string | number)[] = [],
    cause?: unknown,
  ) {
    super(message, cause === undefined ? undefined : { cause });
    this.name = 'SaveError';
    this.reason = reason;
    this.part = path.length > 0 ? String(path[0]) : undefined;
    this.path = path.length > 0 ? showPath(path) : undefined;
  }
}

/** A failure inside a part, on its way out. Each level of parts adds its key. */
export class PartError extends Error {
  readonly path: Path;

  constructor(message: string, path: Path = [], cause?: unknown) {
    super(message, { cause });
    this.path = path;
  }
}

/** Runs work for the part under a key, and adds that key to the place of whatever it throws. */
export function within<T>(key: string | number, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof PartError
      ? new PartError(error.message, [key, ...error.path], error.cause)
      : new PartError(messageOf(error), [key], error);
  }
}
