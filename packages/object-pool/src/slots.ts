import { Stamp } from './stamp';

/** A pool's objects, each under an id that it keeps while the pool holds it. */
export class Slots<T extends object> {
  /** Live and free objects together. */
  held = 0;
  /** How many of `freeIds` count. The array never shrinks, so that refilling it allocates nothing. */
  free = 0;
  readonly items: (T | undefined)[] = [];
  readonly freeIds: number[] = [];
  readonly #vacantIds: number[] = [];
  /** Objects that cannot be stamped. */
  #unstamped: WeakMap<object, number> | undefined;

  /** The id of `item`, or -1 if it is not held. */
  find(item: unknown): number {
    const id = this.#unstamped?.get(item as object) ?? Stamp.read(item);
    return item !== undefined && this.items[id] === item ? id : -1;
  }

  /** Whether `item` is held. Unlike {@link find}, it is quick also when the answer is no. */
  holds(item: unknown): boolean {
    return (Stamp.isOn(item) || !!this.#unstamped?.has(item as object)) && this.find(item) >= 0;
  }

  /** Holds a new object as free, and returns its id. */
  add(item: T): number {
    const id = this.#vacantIds.pop() ?? this.items.length;
    this.items[id] = item;
    this.held++;
    this.freeIds[this.free++] = id;
    if (!Stamp.write(item, id)) this.#unstamped = (this.#unstamped ?? new WeakMap()).set(item, id);
    return id;
  }

  /** Lets go of an object that is not among the free ones, and returns it. */
  remove(id: number): T {
    const item = this.items[id] as T;
    this.items[id] = undefined;
    this.held--;
    this.#vacantIds.push(id);
    return item;
  }
}
