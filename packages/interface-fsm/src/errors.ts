/** A value as an error message shows it; quotes tell `'1'` from `1`. */
export function show(value: unknown): string {
  if (typeof value === 'object' && value) return Array.isArray(value) ? 'a list' : 'an object';
  return typeof value === 'string' ? `"${value}"` : String(value);
}

/** The error for a value of the wrong kind. */
export function mustBe(what: string, kind: string, value: unknown): TypeError {
  return new TypeError(`${what} must be ${kind}, but is ${show(value)}.`);
}

/** Whether `value` is a finite number, zero or more. */
export function isSeconds(value: unknown): value is number {
  return typeof value === 'number' && value >= 0 && value < Infinity;
}

/** The error for a value that fails {@link isSeconds}. */
export function notSeconds(what: string, value: unknown): RangeError {
  return new RangeError(`${what} must be a finite number of seconds, zero or more, but is ${show(value)}.`);
}
