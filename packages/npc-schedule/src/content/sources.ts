import type { Plan } from '../api/plans';

/** A point in a file. */
export interface Source {
  /** The name that the reader was given as its `file` option. */
  file?: string;
  /** From 1. */
  line: number;
  /** From 1. It counts cells in a sheet, and characters in JSON. */
  column: number;
}

interface Origin {
  whole: Source;
  field(name: string): Source | undefined;
}

// Kept beside the content, so that rows from files compare, copy and save like rows written in code.
const origins = new WeakMap<object, Origin>();

/** Notes where `thing` and its fields were read. */
export function setSource(thing: object, whole: Source, field: Origin['field'] = () => undefined): void {
  origins.set(thing, { whole, field });
}

/** Gives `copy` the source of `original`, and returns it. */
export function keepSource<Copy extends object>(original: object, copy: Copy): Copy {
  const origin = origins.get(original);
  if (origin) origins.set(copy, origin);
  return copy;
}

/** Gives a deep copy, and all that is in it, the sources of the original. */
export function keepAllSources<Copy>(original: Copy, copy: Copy): Copy {
  if (typeof copy !== 'object' || copy === null) return copy;
  for (const [name, part] of Object.entries(copy))
    keepAllSources((original as Record<string, unknown>)?.[name], part);
  return keepSource(original as object, copy);
}

/**
 * Where a row, place or NPC was read, or one of its fields if that was written.
 *
 * @returns Undefined for what did not come from a reader, which includes copies.
 */
export function sourceOf(thing: object, field?: string): Source | undefined {
  const origin = origins.get(thing);
  return origin && { ...((field !== undefined && origin.field(field)) || origin.whole) };
}

/** The plans that a sheet gave an NPC, by its list of rows, so that passing the `schedules` never loses them. */
export const plansOfRows = new WeakMap<object, readonly (Plan | string)[]>();
