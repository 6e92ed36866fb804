import { isList, itemsOf, type Route, valueAt } from './discover';
import { isDisposed, isKind, isObject } from './kinds';

/** The living things that a route leads to now. */
export interface Group<T = object> {
  readonly things: readonly T[];
  /** Whether they come from a list, however many there are now. */
  readonly isList?: boolean;
  /** What the game calls one of them. */
  labelOf(index: number): string;
}

export const NOBODY: Group<never> = { things: [], labelOf: () => '' };

function nameOf(value: unknown): string | undefined {
  if (!isObject(value)) return undefined;
  const name = value.name ?? value.id;
  if (typeof name === 'number') return `#${name}`;
  return typeof name === 'string' ? name : undefined;
}

/** Follows a route from the root. It runs after every step, so labels are only made when they are asked for. */
export function resolve(root: unknown, { kind, path, inItem }: Route, name: string): Group {
  const value = valueAt(root, path);
  if (!inItem) {
    const isThere = isKind(value, kind) && !isDisposed(value as object);
    return isThere ? { things: [value as object], labelOf: () => path.at(-1) ?? name } : NOBODY;
  }
  if (!isList(value)) return NOBODY;
  const items = [...itemsOf(value)];
  const keys = value instanceof Map ? [...value.keys()] : [];
  const things: object[] = [];
  const places: number[] = [];
  let checked: unknown;
  for (let place = 0; place < items.length; place++) {
    const thing = valueAt(items[place], inItem);
    if (!isObject(thing) || isDisposed(thing)) continue;
    if (thing.constructor !== checked && !isKind(thing, kind)) continue;
    checked = thing.constructor === Object ? undefined : thing.constructor;
    things.push(thing);
    places.push(place);
  }
  return {
    things,
    isList: true,
    labelOf(index: number): string {
      const place = places[index];
      const owner = valueAt(things[index], ['owner']);
      return nameOf({ id: keys[place] }) ?? nameOf(items[place]) ?? nameOf(owner) ?? `[${place}]`;
    },
  };
}
