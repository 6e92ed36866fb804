import { type FieldPath, isList, itemsOf, valueAt } from './discover';
import { isDisposed, isKind, isObject } from './kinds';

/** The living things that a path leads to now. */
export interface Group<T = object> {
  readonly things: readonly T[];
  /** Whether they come from a list, however many there are now. */
  readonly isList?: boolean;
  /** What the game calls one of them. */
  labelOf(index: number): string;
  /** The items of the list, and the owners of machines, that one of them belongs to. */
  holdersOf?(index: number): unknown[];
}

/** Items of one name are told apart by their places, if that name is among the first so many. */
const MOST_COMPARED = 64;

export const NOBODY: Group<never> = { things: [], labelOf: () => '' };

function nameOf(value: unknown): string | undefined {
  if (!isObject(value)) return undefined;
  const { name, id } = value;
  const parts = [
    typeof name === 'string' && name,
    typeof id === 'number' ? `#${id}` : typeof id === 'string' && id !== name && id,
  ];
  return parts.filter(Boolean).join(' ') || undefined;
}

/** Follows a path from the root. It runs after every step, so labels are only made when they are asked for. */
export function resolve(root: unknown, { kind, path, inItem }: FieldPath, name: string): Group {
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
  const ownName = (index: number): string | undefined =>
    nameOf({ id: keys[places[index]] }) ??
    nameOf(items[places[index]]) ??
    nameOf(valueAt(things[index], ['owner']));
  return {
    things,
    isList: true,
    holdersOf: (index) => [items[places[index]], valueAt(things[index], ['owner'])],
    labelOf(index: number): string {
      const own = ownName(index);
      const isShared =
        own !== undefined &&
        !own.includes('#') &&
        things.slice(0, MOST_COMPARED).some((_, i) => i !== index && ownName(i) === own);
      return own === undefined || isShared ? `${own ?? ''}[${places[index]}]` : own;
    },
  };
}
