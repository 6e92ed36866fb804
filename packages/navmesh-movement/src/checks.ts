import { refuse, show } from '@tickwork/internal';

/** Returns `value` if it is a finite number above 0. */
export function checkPositive(what: string, value: unknown): number {
  return typeof value === 'number' && value > 0 && value < Infinity
    ? value
    : refuse(what, 'a finite number above 0', value);
}

/** Returns `value` if it is true or false. */
export function checkBoolean(what: string, value: unknown): boolean {
  return typeof value === 'boolean' ? value : refuse(what, 'true or false', value);
}

/** Returns `value` if it is a whole number from 0 to below `count`. */
export function checkIndex(what: string, value: unknown, count: number): number {
  const index = value as number;
  return Number.isInteger(index) && index >= 0 && index < count
    ? index
    : refuse(what, `a whole number below ${count}`, value);
}

/** Returns `value` if it is an array or a typed array. */
export function checkList<T>(what: string, value: ArrayLike<T> | undefined): ArrayLike<T> {
  return Array.isArray(value) || ArrayBuffer.isView(value)
    ? (value as ArrayLike<T>)
    : refuse(what, 'an array', value);
}

/** Returns `value` if it is an object of things by name. A list or a Map is not. */
export function checkRecord<T>(what: string, value: T): T {
  return typeof value === 'object' && value && !(Symbol.iterator in value)
    ? value
    : refuse(what, 'an object by name', value);
}

/** Throws unless `saved` has this format, in a version up to `newest`. */
export function checkFormat(saved: { format: string; version: number }, format: string, newest = 1): void {
  if (typeof saved === 'string') throw new RangeError('The save is text. Pass it through JSON.parse first.');
  if (saved?.format !== format) refuse("The save's format", show(format), saved?.format);
  const versions = Array.from({ length: newest }, (_, i) => i + 1);
  if (!versions.includes(saved.version))
    refuse(
      "The save's version",
      `${versions.join(' or ')} (a newer one needs a newer release)`,
      saved.version,
    );
}

/** The place of a gate's or an area's name among `names`. Throws if it is not there. */
export function indexOf(kind: string, names: readonly string[], name: string): number {
  const index = names.indexOf(name);
  if (index < 0)
    throw new RangeError(
      `There is no ${kind} ${show(name)}. The ${kind}s are: ${names.join(', ') || 'none'}.`,
    );
  return index;
}
