import { showContents } from '@tickwork/internal';
import type { SavedRandom } from './api';

export const FORMAT = 'tickwork/random';
export const VERSION = 1;

function readWords(field: string, value: unknown): number[] {
  const words: unknown[] = Array.isArray(value) && value.length === 4 ? [...value] : [];
  if (words.every((word) => typeof word === 'number' && (word | 0) === word) && words.some(Boolean))
    return words.map((word) => (word as number) | 0);
  throw new RangeError(
    `The generator's save is damaged: its ${field} must be four signed 32-bit integers, not all 0, but is ${showContents(value)}.`,
  );
}

/** Checks all of a save, and returns copies of its states. */
export function readSave(saved: SavedRandom): { state: number[]; origin: number[] } {
  if (saved?.format !== FORMAT)
    throw new TypeError(
      `This is not a generator's save: it is ${showContents(saved)}. Pass what random.save() returned.`,
    );
  const { version, state, origin = state } = saved;
  if (version !== VERSION)
    throw new RangeError(
      Number.isInteger(version) && version > VERSION
        ? `The generator's save is version ${version}, which needs a newer release. This one reads up to ${VERSION}.`
        : `The generator's save is damaged: its version is ${showContents(version)}.`,
    );
  return { state: readWords('state', state), origin: readWords('origin', origin) };
}
