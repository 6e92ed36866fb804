// From whatever a game was given to the parts of its present version.
import {
  copyJson,
  type FileKind,
  findFlaw,
  isPlainObject,
  messageOf,
  readData,
  showContents,
  showFlaw,
  unseal,
} from '@tickwork/internal';
import type { SavedParts, SaveOptions } from './api';
import { SaveError } from './save-error';

export const FORMAT = 'tickwork/save-game';

const KIND: FileKind = {
  noun: 'save',
  format: FORMAT,
  version: 1,
  fail(reason, message, cause): never {
    throw new SaveError(reason, message, [], cause);
  },
};

function attempt<T>(what: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw new SaveError('damaged', `${what} failed: ${messageOf(error)}`, [], error);
  }
}

/** A copy of what one of the game's functions gave as parts. */
function copyParts(what: string, parts: unknown): SavedParts {
  if (!isPlainObject(parts))
    throw new SaveError('damaged', `${what} must be an object of parts, but is ${showContents(parts, 1)}.`);
  const flaw = findFlaw(parts);
  if (flaw) throw new SaveError(flaw.isTooLarge ? 'too-large' : 'damaged', showFlaw(what, flaw), flaw.path);
  return copyJson(parts);
}

/** The parts are a copy. */
export function readSave(
  { name, version: newest, migrations = {}, legacy }: SaveOptions<unknown>,
  given: unknown,
  ignoreChecksum: boolean,
): { parts: SavedParts; isMigrated: boolean } {
  const data = readData(KIND, given) as Record<string, unknown>;
  const old =
    legacy && data.format !== FORMAT
      ? attempt('Reading an old save', () => legacy(copyJson(data)))
      : undefined;
  const file = old
    ? { gameVersion: old.version, parts: old.parts }
    : unseal(KIND, data, name, ignoreChecksum);
  const first = file.gameVersion as number;
  if (!Number.isInteger(first) || first < 1)
    throw new SaveError('damaged', `The save is damaged: its game's version is ${showContents(first)}.`);
  if (first > newest)
    throw new SaveError(
      'newer',
      `The save is from a newer version of the game: it has version ${first}, and this reads up to ${newest}.`,
    );
  let parts = copyParts("The save's content", file.parts);
  for (let version = first; version < newest; version++) {
    if (!Object.hasOwn(migrations, version))
      throw new SaveError(
        'older',
        `The save has version ${first}, and the game has no migration from version ${version} to ${version + 1}.`,
      );
    const what = `The migration from version ${version}`;
    parts = copyParts(
      `${what}'s result`,
      attempt(what, () => migrations[version](parts)),
    );
  }
  return { parts, isMigrated: first < newest };
}
