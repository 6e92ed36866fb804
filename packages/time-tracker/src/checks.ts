import { show } from '@tickwork/internal';

/** Throws unless `value` is a finite number, zero or more. */
export function checkNonNegative(what: string, value: number): void {
  if (!Number.isFinite(value) || value < 0) {
    throw new RangeError(`${what} must be a finite number, zero or more, but is ${show(value)}.`);
  }
}

/** Throws unless `value` is a finite number. */
export function checkFinite(what: string, value: unknown): asserts value is number {
  if (!Number.isFinite(value))
    throw new RangeError(`${what} must be a finite number, but is ${show(value)}.`);
}

/** Throws unless `value` is a whole number from `min` to `max`. */
export function checkWhole(
  what: string,
  value: unknown,
  min: number,
  max = Infinity,
): asserts value is number {
  if (!Number.isSafeInteger(value) || (value as number) < min || (value as number) > max) {
    const range = max === Infinity ? `${min} or more` : `from ${min} to ${max}`;
    throw new RangeError(`${what} must be a whole number, ${range}, but is ${show(value)}.`);
  }
}

/** Throws unless `value` is a string. */
export function checkText(what: string, value: unknown): asserts value is string {
  if (typeof value !== 'string') throw new TypeError(`${what} must be a string, but is ${show(value)}.`);
}

/** Throws unless `value` is a finite number above zero. */
export function checkPositive(what: string, value: number, fix = ''): void {
  if (!Number.isFinite(value) || value <= 0) {
    throw new RangeError(`${what} must be a finite number above zero, but is ${show(value)}.${fix}`);
  }
}

/** Throws unless `value` is a string with something in it. */
export function checkName(what: string, value: unknown): asserts value is string {
  if (typeof value !== 'string' || value === '') {
    throw new TypeError(`${what} must be a string that is not empty, but is ${show(value)}.`);
  }
}

/** Returns `value` if it can be an alarm's key, with -0 as the 0 that a save would make of it. */
export function checkKey(what: string, value: unknown): string | number {
  if (typeof value === 'string') return value;
  if (Number.isFinite(value)) return (value as number) + 0;
  throw new TypeError(`${what} must be a string or a finite number, but is ${show(value)}.`);
}

/** Throws unless `value` is an object with no fields but `known`, so that `hour` for `hours` is not taken as zero. */
export function checkFields(what: string, value: unknown, known: readonly string[]): void {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) {
    throw new TypeError(`${what} must be an object with any of ${known.join(', ')}, but is ${show(value)}.`);
  }
  for (const key in value) {
    if (!known.includes(key)) throw new TypeError(`${what} has no field "${key}". Use ${known.join(', ')}.`);
  }
}
