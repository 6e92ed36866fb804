/** A value as an error message shows it; quotes tell `'1'` from `1`. */
export function show(value: unknown): string {
  if (typeof value === 'object' && value) return Array.isArray(value) ? 'a list' : 'an object';
  return typeof value === 'string' ? `"${value}"` : String(value);
}

/** The error for a value of the wrong kind. */
export function mustBe(what: string, kind: string, value: unknown): TypeError {
  return new TypeError(`${what} must be ${kind}, but is ${show(value)}.`);
}

/** Throws unless `value` is a function. */
export function checkFunction(what: string, value: unknown): void {
  if (typeof value !== 'function') throw mustBe(what, 'a function', value);
}

/** Throws unless `value` is a whole number from `least` to `most`. */
export function checkCount(what: string, value: number, least: number, most: number): void {
  if (!(Number.isInteger(value) && value >= least && value <= most)) {
    throw new RangeError(`${what} must be a whole number from ${least} to ${most}, but is ${show(value)}.`);
  }
}

/** Runs `work`, in which each piece given to `attempt` runs even if others throw, and then throws their errors. */
export function collectErrors(work: (attempt: (piece: () => void) => void) => void): void {
  const errors: unknown[] = [];
  work((piece) => {
    try {
      piece();
    } catch (error) {
      errors.push(error);
    }
  });
  if (errors.length > 0)
    throw errors.length > 1 ? new AggregateError(errors, `${errors.length} pool hooks threw.`) : errors[0];
}
