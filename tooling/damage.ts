// Seeded bad input, for the property tests of every `restore`, file reader and checked argument.
import fc from 'fast-check';

type Key = string | number;
type Tree = Record<Key, unknown>;

/** Values that JSON can hold, and that no field expects all of. */
const JSON_JUNK = [
  null,
  true,
  '',
  'constructor',
  -1,
  0,
  0.5,
  1e9,
  1e308,
  -1e308,
  [],
  [[]],
  {},
  { length: 1e9 },
];

/** A wrong argument of any kind. */
export const junk: fc.Arbitrary<unknown> = fc.constantFrom(
  ...JSON_JUNK,
  undefined,
  Number.NaN,
  Infinity,
  -Infinity,
  1n,
  Symbol('junk'),
  Object.create(null),
  () => {},
);

/** Copies of a list of arguments with junk in place of one, or of one value inside a plain object or array among them. */
export function withJunk(args: unknown[]): fc.Arbitrary<unknown[]> {
  const isPlain = (value: unknown): value is Tree =>
    Array.isArray(value) || (value instanceof Object && Object.getPrototypeOf(value) === Object.prototype);
  const within = (tree: Tree): ((value: unknown) => unknown)[] =>
    Object.entries(tree).flatMap(([key, inner]) =>
      [(value: unknown) => value, ...(isPlain(inner) ? within(inner) : [])].map(
        (place) => (value: unknown) =>
          Object.assign(Array.isArray(tree) ? [] : {}, tree, { [key]: place(value) }),
      ),
    );
  const places = within(args as unknown as Tree);
  return fc
    .noBias(fc.tuple(fc.constantFrom(...places), junk))
    .map(([place, value]) => place(value) as unknown[]);
}

/** The path to every value inside `tree`, by the path's shape, so that a long list does not crowd out the fields beside it. */
function pathsIn(tree: unknown, path: Key[] = [], found = new Map<string, Key[][]>()): Map<string, Key[][]> {
  if (typeof tree !== 'object' || tree === null) return found;
  for (const [name, value] of Object.entries(tree)) {
    const inner = [...path, Array.isArray(tree) ? Number(name) : name];
    const shape = inner.map((key) => (typeof key === 'number' ? '*' : key)).join('.');
    if (!found.has(shape)) found.set(shape, []);
    found.get(shape)?.push(inner);
    pathsIn(value, inner, found);
  }
  return found;
}

/** Ways to spoil one value. Undefined removes it. */
const spoil = fc.oneof(
  fc
    .constantFrom<unknown>(undefined, Number.NaN, Infinity, ...JSON_JUNK)
    .map((value) => () => structuredClone(value)),
  fc.constantFrom<(value: unknown) => unknown>(
    (value) => (typeof value === 'number' ? value + 1 : `${JSON.stringify(value)}`),
    (value) => (Array.isArray(value) ? value.slice(0, value.length >> 1) : [value]),
    (value) => (Array.isArray(value) ? [...value, ...value] : !value),
  ),
);

/** Copies of a save with one value removed, replaced, cut short or doubled. Some of them are still valid. */
export function damaged(saved: unknown): fc.Arbitrary<unknown> {
  const text = JSON.stringify(saved);
  const shapes = [...pathsIn(JSON.parse(text)).values()];
  return fc.tuple(fc.noBias(fc.nat(shapes.length - 1)), fc.nat(), spoil).map(([shape, nth, change]) => {
    const path = shapes[shape][nth % shapes[shape].length];
    const copy = JSON.parse(text) as Tree;
    const parent = path.slice(0, -1).reduce((tree, key) => tree[key] as Tree, copy);
    const key = path[path.length - 1];
    const value = change(parent[key]);
    if (value !== undefined) parent[key] = value;
    else if (Array.isArray(parent)) parent.splice(key as number, 1);
    else delete parent[key];
    return copy;
  });
}

/** Copies of a file that are cut short, or have a stretch replaced. */
export function damagedText(text: string): fc.Arbitrary<string> {
  const place = fc.noBias(fc.nat(text.length));
  const patch = fc.oneof(
    fc.constantFrom('"', ',', '\n', '\0', '{', ']', '-1', '1e999'),
    fc.string({ unit: 'binary' }),
  );
  return fc.oneof(
    place.map((end) => text.slice(0, end)),
    fc
      .tuple(place, fc.nat(8), patch)
      .map(([at, length, piece]) => text.slice(0, at) + piece + text.slice(at + length)),
  );
}

/** What an engine says when code trips over bad input that it did not check. */
const UNCHECKED =
  /Cannot (read|set propert|create propert|destructure|convert|use 'in'|mix)|is not (a function|iterable)|Invalid (typed )?array length|call stack|serialize a BigInt/;

/** Runs `work`, and says whether it was refused. An error that comes from the engine, and so names no cause, is thrown on. */
export function isRefused(work: () => unknown): boolean {
  try {
    work();
    return false;
  } catch (error) {
    if (!(error instanceof Error) || UNCHECKED.test(error.message)) throw error;
    return true;
  }
}

/** What `make` returns, or undefined if it {@link isRefused}. */
export function unlessRefused<T>(make: () => T): T | undefined {
  let made: T | undefined;
  isRefused(() => {
    made = make();
  });
  return made;
}
