import { Stamp } from './stamp';

/**
 * A pool's objects, each under an id. They form a sparse set (Briggs and Torczon, 1993): `ids` holds the live ones, then the
 * free ones, then vacant ids, so that moving between those is a swap of two numbers.
 */
export class Slots<T extends object> {
  active = 0;
  /** Live and free objects together. */
  held = 0;
  readonly items: (T | undefined)[] = [];
  readonly ids: number[] = [];
  /** Where each id is in `ids`. */
  readonly #places: number[] = [];
  /** Objects that cannot be stamped. */
  readonly #unstamped = new WeakMap<object, number>();

  /** The id of `item`, or -1 if it is not held. */
  find(item: unknown): number {
    const stamped = Stamp.read(item);
    return item !== undefined && this.items[stamped] === item
      ? stamped
      : (this.#unstamped.get(item as object) ?? -1);
  }

  /** Holds a new object as free. */
  add(item: T): void {
    if (this.held === this.ids.length) {
      this.ids.push(this.held);
      this.#places.push(this.held);
    }
    const id = this.ids[this.held++];
    this.items[id] = item;
    if (typeof item !== 'object' || !Stamp.write(item, id)) this.#unstamped.set(item, id);
  }

  /** Makes a live object free, and the next to be used. */
  deactivate(id: number): void {
    this.#move(id, --this.active);
  }

  /** Lets go of a free object, and returns it. */
  remove(id: number): T {
    const item = this.items[id] as T;
    this.#move(id, --this.held);
    this.items[id] = undefined;
    this.#unstamped.delete(item);
    return item;
  }

  #move(id: number, to: number): void {
    const { ids } = this;
    const places = this.#places;
    const from = places[id];
    const other = ids[to];
    ids[from] = other;
    places[other] = from;
    ids[to] = id;
    places[id] = to;
  }
}
