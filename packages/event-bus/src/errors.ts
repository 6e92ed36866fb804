/** Throws unless `value` is a function. */
export function checkFunction(what: string, value: unknown): void {
  if (typeof value !== 'function')
    throw new TypeError(`${what} must be a function, but is ${String(value)}.`);
}

/** The error to throw for callbacks that failed: the only one as it is, or several in an `AggregateError`. */
export function combine(errors: unknown[], callbacks: string): unknown {
  return errors.length === 1 ? errors[0] : new AggregateError(errors, `${errors.length} ${callbacks} threw.`);
}

/** Calls `run` for every item, even if some calls throw, and then throws their errors. */
export function runAll<T>(items: T[], run: (item: T) => void, callbacks: string): void {
  const errors: unknown[] = [];
  for (const item of items) {
    try {
      run(item);
    } catch (error) {
      errors.push(error);
    }
  }
  if (errors.length > 0) throw combine(errors, callbacks);
}

/** The error for subscribing after `dispose`. */
export function disposedError(what: string): Error {
  return new Error(`Cannot subscribe to a disposed ${what}. Use clear() on a ${what} that is used again.`);
}
