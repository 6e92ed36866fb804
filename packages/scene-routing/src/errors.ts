/** Writes a value for an error message. */
export function show(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value);
  if (typeof value === 'function') return 'a function';
  if (typeof value !== 'object' || value === null) return String(value);
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (value instanceof Promise) return 'a promise';
  const fields = Object.entries(value)
    .slice(0, 4)
    .map(([name, field]) => `${name}: ${typeof field === 'object' && field ? '…' : show(field)}`);
  return `{ ${fields.join(', ')} }`;
}

/** The error for a value of the wrong kind. */
export function mustBe(what: string, kind: string, value: unknown): TypeError {
  return new TypeError(`${what} must be ${kind}, but is ${show(value)}.`);
}

/** The error for a name that the map lacks, with some that it has. */
export function unknownName(kind: string, name: unknown, known: Iterable<string>, context = ''): RangeError {
  const names = [...known];
  const list = names.slice(0, 12).map(show).join(', ') + (names.length > 12 ? ', …' : '');
  return new RangeError(`There is no ${kind} ${show(name)}${context}. The map has ${list || 'none'}.`);
}
