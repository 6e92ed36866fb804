// Plain data: what comes back from JSON as it went in. A field that is undefined may be dropped, and -0 become 0, since no game
// could keep those out of its state.

/** A place inside some data. */
export type Path = readonly (string | number)[];

/** Why some data is not plain, and where. */
export interface Flaw {
  readonly path: (string | number)[];
  /** It follows the place in a sentence. */
  problem: string;
  readonly isTooLarge?: boolean;
}

const DEEPEST = 200;
const MOST_VALUES = 20_000_000;
/** Of all its text. */
export const MOST_CHARACTERS = 200_000_000;
const LONGEST_KEY_SHOWN = 60;

/** A path as code would spell it, such as `guards[2].x`. */
export function showPath(path: Path): string {
  const step = (key: string | number, i: number): string =>
    typeof key === 'string' && /^[\p{L}_$][\p{L}\d_$]{0,60}$/u.test(key)
      ? `${i > 0 ? '.' : ''}${key}`
      : `[${JSON.stringify(typeof key === 'string' ? key.slice(0, LONGEST_KEY_SHOWN) : key)}]`;
  return path.map(step).join('');
}

/** Whether a value is an object that is neither an array nor of a class. One from another realm counts. */
export function isPlainObject(value: unknown): value is Record<string, unknown> {
  if (typeof value !== 'object' || value === null) return false;
  const prototype = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null || Object.getPrototypeOf(prototype) === null;
}

/** Sets a field as `JSON.parse` does, to which `__proto__` is only a name. */
export function setField(record: Record<string, unknown>, key: string, value: unknown): void {
  if (key !== '__proto__') record[key] = value;
  else Object.defineProperty(record, key, { value, enumerable: true, writable: true, configurable: true });
}

/** A copy of plain data, as a trip through JSON would leave it. That trip takes several times as long, in writing and reading numbers. */
export function copyJson<T>(data: T): T {
  if (typeof data !== 'object' || data === null) return typeof data === 'number' ? ((data + 0) as T) : data;
  if (Array.isArray(data)) return data.map(copyJson) as T;
  const copy: Record<string, unknown> = {};
  for (const key of Object.keys(data)) {
    const value = copyJson((data as Record<string, unknown>)[key]);
    if (value !== undefined) setField(copy, key, value);
  }
  return copy as T;
}

/** The first thing in some data that JSON would change, or that is past the limits. */
export function findFlaw(data: unknown): Flaw | undefined {
  const above: unknown[] = [];
  let values = 0;
  let characters = 0;
  const tooLarge = (limit: string): Flaw => ({
    path: [],
    problem: `is too large: the limit is ${limit}`,
    isTooLarge: true,
  });
  const changed = (kind: string): Flaw => ({ path: [], problem: `is ${kind}, which JSON cannot keep` });

  function visit(value: unknown): Flaw | undefined {
    if (typeof value === 'number') return Number.isFinite(value) ? undefined : changed(String(value));
    if (typeof value === 'string') {
      characters += value.length;
      return characters > MOST_CHARACTERS ? tooLarge(`${MOST_CHARACTERS} characters`) : undefined;
    }
    if (typeof value === 'boolean' || value === null) return undefined;
    if (typeof value !== 'object') return changed(value === undefined ? 'undefined' : `a ${typeof value}`);
    if (above.includes(value)) return changed('a cycle');
    if (above.length === DEEPEST) return tooLarge(`${DEEPEST} levels`);
    const keys = Array.isArray(value) ? undefined : isPlainObject(value) ? Object.keys(value) : null;
    if (keys === null) return changed(`an instance of ${value.constructor?.name || 'a class'}`);
    const { length } = keys ?? (value as unknown[]);
    values += length;
    if (values > MOST_VALUES) return tooLarge(`${MOST_VALUES} values`);
    above.push(value);
    for (let i = 0; i < length; i++) {
      const inner = keys ? (value as Record<string, unknown>)[keys[i]] : (value as unknown[])[i];
      const flaw = keys && inner === undefined ? undefined : visit(inner);
      if (!flaw) continue;
      if (!flaw.isTooLarge) flaw.path.unshift(keys ? keys[i] : i);
      return flaw;
    }
    above.pop();
    return undefined;
  }
  return visit(data);
}

/** A flaw as a sentence about `what`. */
export function showFlaw(what: string, { path, problem }: Flaw): string {
  return `${what}${path.length > 0 ? `, at ${showPath(path)},` : ''} ${problem}.`;
}
