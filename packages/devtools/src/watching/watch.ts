import { refuse } from '@tickwork/internal';
import type { Kind, WatchOptions } from '../api';
import { discover, isList, keyOf, type Route, valueAt } from './discover';
import { type Group, resolve } from './group';
import { isDisposed, isObject, KINDS, kindOf, wrappedField } from './kinds';

/** In readings: how often the game's fields are searched again. */
const SEARCH_EVERY = 30;
const MOST_ROUTES = 40;

/** What one route of a watch leads to now. */
export interface Finding {
  readonly key: string;
  readonly kind: Kind;
  /** The watch's name, with the fields that lead there. */
  readonly title: string;
  readonly group: Group;
}

/** One call of `watch`. */
export class Watch {
  readonly name: string;
  readonly options: WatchOptions;
  /** How many routes there were no room for. */
  leftOut = 0;
  readonly #read: () => unknown;
  readonly #isDirect: boolean;
  #routes: (Route & Pick<Finding, 'key' | 'title'>)[] = [];
  #untilSearch = 0;

  constructor(name: string, thing: object, options: WatchOptions) {
    this.name = name;
    this.options = options;
    for (const kind of [options.only ?? []].flat())
      if (!KINDS.includes(kind)) refuse('A kind in only', `one of ${KINDS.join(', ')}`, kind);
    this.#isDirect = typeof thing !== 'function';
    this.#read = readerOf(thing);
    if (this.#isDirect && !isList(thing) && discover(thing).length === 0)
      throw new TypeError(
        `Nothing in "${name}" can be shown. Watch a Tickwork object, a list or an object that holds some in its fields, or a function that gives one.`,
      );
  }

  /** Whether it was given things, and they are all gone for good. */
  get isOver(): boolean {
    if (!this.#isDirect) return false;
    const root = this.#read();
    if (root === undefined || isDisposed(root as object)) return true;
    const routes = isList(root) ? [] : discover(root);
    const isGone = ({ path, inItem }: Route): boolean => !inItem && isDisposed(valueAt(root, path) as object);
    // A mesh has no end of its own.
    return routes.some(isGone) && routes.every((route) => isGone(route) || route.kind === 'mesh');
  }

  /** Has the next reading search afresh. */
  forget(): void {
    this.#untilSearch = 0;
  }

  /** What it shows now, or undefined once it is over. */
  read(): Finding[] | undefined {
    const root = this.#read();
    if (this.#untilSearch-- === 0) {
      if (this.isOver) return undefined;
      this.#search(root);
      this.#untilSearch = this.#routes.length > 0 ? SEARCH_EVERY : 0;
    }
    return this.#routes.map((route) => {
      const { key, kind, title } = route;
      return { key, kind, title, group: resolve(root, route, this.name) };
    });
  }

  #search(root: unknown): void {
    const { only = KINDS } = this.options;
    const found = discover(root).filter(
      (route) => only.includes(route.kind) && resolve(root, route, '').things.length > 0,
    );
    const keys = new Set(found.map(keyOf));
    // A list that is empty for now keeps its section, and so its log.
    const waiting = this.#routes.filter(
      ({ key, path, inItem }) => inItem && !keys.has(key) && isList(valueAt(root, path)),
    );
    const routes = [...waiting, ...found];
    this.leftOut = Math.max(routes.length - MOST_ROUTES, 0);
    this.#routes = routes.slice(0, MOST_ROUTES).map((route) => ({
      ...route,
      key: keyOf(route),
      title: [
        this.name,
        ...route.path.slice(isObject(root) && wrappedField(root) ? 1 : 0),
        ...(route.inItem ?? []),
      ].join('.'),
    }));
  }
}

/** A shut panel checks nothing, so it must not keep alive a thing that the game has dropped. */
function readerOf(thing: object): () => unknown {
  if (typeof thing === 'function') return thing as () => unknown;
  if (!kindOf(thing)) return () => thing;
  return WeakRef.prototype.deref.bind(new WeakRef(thing));
}
