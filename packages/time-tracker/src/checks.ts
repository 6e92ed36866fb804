/** A value as an error message shows it; quotes tell `'1'` from `1`. */
export function show(value: unknown): string {
  return typeof value === 'string' ? `"${value}"` : String(value);
}

/** Throws unless `value` is a finite number, zero or more. */
export function checkNonNegative(what: string, value: number): void {
  if (!Number.isFinite(value) || value < 0) {
    throw new RangeError(`${what} must be a finite number, zero or more, but is ${show(value)}.`);
  }
}

/** Throws unless `value` is a function. */
export function checkFunction(what: string, value: unknown): void {
  if (typeof value !== 'function') throw new TypeError(`${what} must be a function, but is ${show(value)}.`);
}
