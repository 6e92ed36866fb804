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
