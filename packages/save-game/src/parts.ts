// Walks a nesting of parts beside its saved data.
import { checkSync, isPlainObject, show, showContents } from '@tickwork/internal';
import type { Part, Parts } from './api';
import { PartError, within } from './save-error';

/** The part that it is, or undefined for a nesting. */
function asPart(parts: Parts): Part | undefined {
  const { save, restore, saveState, restoreState } = Object(parts);
  if (typeof save === 'function' && typeof restore === 'function') return parts as Part;
  if (typeof saveState === 'function' && typeof restoreState === 'function')
    return { save: saveState.bind(parts), restore: restoreState.bind(parts) };
  if (Array.isArray(parts) || (isPlainObject(parts) && typeof save !== 'function')) return undefined;
  const hint = 'Use dataPart for plain data, poolPart for a pool, and machinePart for a state machine.';
  throw new PartError(`A part needs both save and restore, but this is ${show(parts)} without. ${hint}`);
}

const entriesOf = (parts: Parts): [string | number, Parts][] =>
  Array.isArray(parts) ? [...parts.entries()] : Object.entries(parts);

export function saveParts(parts: Parts): unknown {
  const part = asPart(parts);
  if (!part) {
    const entries = entriesOf(parts).map(([key, inner]) => [key, within(key, () => saveParts(inner))]);
    return Array.isArray(parts) ? entries.map(([, saved]) => saved) : Object.fromEntries(entries);
  }
  const saved = part.save();
  if (saved === undefined) throw new PartError('Its save gave undefined. Give null for nothing.');
  return saved;
}

/** Calls every `beforeRestore`. What does not fit is left for restoring to refuse. */
export function prepareParts(parts: Parts, saved: unknown): void {
  const part = asPart(parts);
  if (part) checkSync('Its beforeRestore', part.beforeRestore?.(saved));
  else
    for (const [key, inner] of entriesOf(parts)) within(key, () => prepareParts(inner, Object(saved)[key]));
}

/** @param allowsRest - Whether the data may have outermost parts that the game has not, as a migration leaves behind. */
export function restoreParts(parts: Parts, saved: unknown, allowsRest = false): void {
  const part = asPart(parts);
  if (part) {
    checkSync('Its restore', part.restore(saved as never));
    return;
  }
  if (Array.isArray(parts) ? !Array.isArray(saved) || saved.length !== parts.length : !isPlainObject(saved))
    throw new PartError(
      `It must be ${Array.isArray(parts) ? `a list of ${parts.length}` : 'an object'}, but is ${showContents(saved, 1)}.`,
    );
  const fields = saved as Record<string | number, unknown>;
  const unknown = allowsRest ? undefined : Object.keys(fields).find((key) => !Object.hasOwn(parts, key));
  if (unknown !== undefined)
    throw new PartError('The game has no such part. Raise its version, and add a migration.', [unknown]);
  for (const [key, inner] of entriesOf(parts)) {
    if (!Object.hasOwn(fields, key))
      throw new PartError('It is not in the save. If it is new, add it in a migration.', [key]);
    within(key, () => restoreParts(inner, fields[key]));
  }
}
