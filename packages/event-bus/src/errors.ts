/** The error for a value of the wrong kind. */
export function mustBe(what: string, kind: string, value: unknown): TypeError {
  const shown =
    typeof value === 'string'
      ? `"${value}"`
      : typeof value === 'object' && value
        ? 'an object'
        : String(value);
  return new TypeError(`${what} must be ${kind}, but is ${shown}.`);
}

/** Throws unless `value` is a function. */
export function checkFunction(what: string, value: unknown): void {
  if (typeof value !== 'function') throw mustBe(what, 'a function', value);
}

/** Throws unless `name` is a string. */
export function checkName(name: unknown): void {
  if (typeof name !== 'string') throw mustBe("An event's name", 'a string', name);
}

/** Throws unless `options` is an object. */
export function checkOptions(options: unknown): void {
  if (typeof options !== 'object' || !options) throw mustBe('Options', 'an object', options);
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
