import { show, showContents } from './show';

/** The error for a value of the wrong kind. */
export function mustBe(what: string, kind: string, value: unknown): TypeError {
  return new TypeError(`${what} must be ${kind}, but is ${show(value)}.`);
}

/** Throws a `RangeError` for a value that is not what it must be. */
export function refuse(what: string, expected: string, value: unknown): never {
  throw new RangeError(`${what} must be ${expected}, but is ${show(value)}.`);
}

/** What was thrown, in words. It may be anything, even a value that cannot be made a string. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : typeof error === 'string' ? error : showContents(error);
}

/** The error to throw for callbacks that failed: the only one as it is, or several in an `AggregateError`. */
export function combineErrors(errors: unknown[], callbacks: string): unknown {
  return errors.length > 1 ? new AggregateError(errors, `${errors.length} ${callbacks} threw.`) : errors[0];
}
