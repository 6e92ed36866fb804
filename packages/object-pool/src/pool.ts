import { checkFunction, show } from '@tickwork/internal';
import { checkCount, collectErrors } from './errors';
import { checkOptions, LIMIT } from './options';
import type { Handle, Pool, PoolOptions, WhenFull } from './pool-types';
import { Slots } from './slots';
import { NONE, Timeline } from './timeline';

const MAX_DEPTH = 256;

interface Ticket {
  readonly pool: object;
  readonly id: number;
}

/** The pool behind {@link createPool}. */
export class SlotPool<T extends object> implements Pool<T, WhenFull> {
  made = 0;
  peak = 0;
  readonly #options: PoolOptions<T>;
  readonly #max: number;
  readonly #slots = new Slots<T>();
  readonly #timeline = new Timeline<T>();
  readonly #tickets: (Ticket | undefined)[] = [];
  /** How many hooks are on the call stack. */
  #depth = 0;
  #deepest = '';
  #disposed = false;

  constructor(options: PoolOptions<T>) {
    checkOptions(options);
    this.#options = options;
    this.#max = Math.min(options.max ?? LIMIT, LIMIT);
    this.prewarm(options.prewarm ?? 0);
  }

  get active(): number {
    return this.#slots.held - this.#slots.free;
  }

  get free(): number {
    return this.#slots.free;
  }

  get disposed(): boolean {
    return this.#disposed;
  }

  get slots(): number {
    return this.#slots.items.length;
  }

  acquire(): T | undefined {
    const slots = this.#slots;
    if (slots.free === 0 && !this.#makeRoom()) return undefined;
    const id = slots.freeIds[--slots.free];
    const active = slots.held - slots.free;
    if (active > this.peak) this.peak = active;
    const item = slots.items[id] as T;
    this.#timeline.append(id, item, active);
    if (this.#options.onAcquire !== undefined) this.#announce(id, item);
    return item;
  }

  release(item: T): void {
    this.#retire(this.#liveId(item, 'release'), item, false);
  }

  releaseAll(): void {
    collectErrors((attempt) => {
      this.forEach((item) => {
        attempt(() => this.release(item));
      });
    });
  }

  has(item: unknown): boolean {
    return this.holds(item) && this.#timeline.places[this.#slots.find(item)] >= 0;
  }

  /** Whether `item` is live or free here. */
  holds(item: unknown): boolean {
    return this.#slots.holds(item);
  }

  forEach(visit: (item: T) => void): void {
    checkFunction('visit', visit);
    const timeline = this.#timeline;
    if (timeline.end - timeline.start > this.active * 1.125) timeline.closeHoles();
    const { items, start, end } = timeline;
    timeline.walks++;
    try {
      for (let i = start; i < end; i++) {
        const item = items[i];
        if (item !== undefined) visit(item);
      }
    } finally {
      timeline.walks--;
    }
  }

  [Symbol.iterator](): IterableIterator<T> {
    const live: T[] = [];
    this.forEach((item) => void live.push(item));
    return live.values();
  }

  at(slot: number): T | undefined {
    return typeof slot === 'number' && this.#timeline.places[slot] >= 0 ? this.#slots.items[slot] : undefined;
  }

  handleOf(item: T): Handle<T> {
    const id = this.#liveId(item, 'make a handle of');
    this.#tickets[id] ??= { pool: this, id };
    return this.#tickets[id] as unknown as Handle<T>;
  }

  resolve(handle: Handle<T>): T | undefined {
    const ticket = handle as unknown as Ticket;
    if (ticket?.pool !== this)
      throw new TypeError(`Expected a handle from this pool's handleOf(), but got ${show(handle)}.`);
    return this.#tickets[ticket.id] === ticket ? this.#slots.items[ticket.id] : undefined;
  }

  prewarm(count: number): void {
    checkCount('prewarm', count, 0, this.#max);
    // Counted as well, so that a `create` that trims cannot keep this going.
    for (let i = 0; i < count && this.#slots.held < count; i++) this.#create();
  }

  trim(keep = 0): void {
    checkCount('keep', keep, 0, LIMIT);
    const slots = this.#slots;
    // All are removed before the first hook runs, so that a hook that acquires cannot keep this going.
    const dropped = slots.freeIds.slice(keep, slots.free).map((id) => slots.remove(id));
    slots.free -= dropped.length;
    collectErrors((attempt) => {
      for (const item of dropped) attempt(() => this.#free(item));
    });
  }

  dispose(): void {
    this.#disposed = true;
    // From here on a released object is dropped at once, so nothing is ever free to acquire.
    collectErrors((attempt) => {
      attempt(() => this.trim());
      attempt(() => this.releaseAll());
    });
  }

  #liveId(item: T, action: string): number {
    const id = this.#slots.find(item);
    if (id !== NONE && this.#timeline.places[id] >= 0) return id;
    const why =
      id === NONE
        ? 'it does not belong to this pool'
        : 'it has been released already. Keep a handle if others may release it';
    throw new Error(`Cannot ${action} this ${item?.constructor?.name ?? typeof item}: ${why}.`);
  }

  /** Makes one object free, or returns false if the policy refuses. */
  #makeRoom(): boolean {
    const { whenFull } = this.#options;
    const slots = this.#slots;
    while (slots.free === 0) {
      if (slots.held < this.#max || this.#disposed) {
        this.#create();
        continue;
      }
      if (whenFull === 'refuse') return false;
      const oldest = whenFull === 'recycle-oldest' ? this.#timeline.oldest() : NONE;
      if (oldest === NONE)
        throw new RangeError(
          whenFull === 'recycle-oldest' && this.#max > 0
            ? 'The pool is full of objects whose hooks are still running. Acquire after the hook has returned.'
            : `The pool is full: all ${this.#max} objects are live. Release some, or change max or whenFull.`,
        );
      this.#retire(oldest, slots.items[oldest] as T, true);
    }
    return true;
  }

  #create(): void {
    if (this.#disposed) throw new Error('The pool is disposed.');
    let item: T;
    try {
      this.#enterHook('create');
      item = this.#options.create();
    } finally {
      this.#depth--;
    }
    if (Object(item) !== item || this.holds(item))
      throw new TypeError(
        `create must return a new object each time, but returned ${Object(item) === item ? 'one twice' : show(item)}.`,
      );
    this.made++;
    // `create` itself may have filled or disposed the pool.
    if (this.#slots.held === this.#max || this.#disposed) this.#free(item);
    else this.#timeline.places[this.#slots.add(item)] = NONE;
  }

  #announce(id: number, item: T): void {
    try {
      this.#enterHook('onAcquire');
      this.#options.onAcquire?.(item);
    } catch (error) {
      if (!this.has(item)) throw error;
      this.#endLife(id);
      this.#dropAfter(error, id);
    } finally {
      this.#depth--;
    }
    if (!this.has(item))
      throw new Error('onAcquire released its object, which acquire() was about to hand out.');
  }

  /** While its hooks run the object is no longer live and not yet free, so they can neither release it again nor acquire it. */
  #retire(id: number, item: T, recycled: boolean): void {
    const options = this.#options;
    this.#endLife(id);
    try {
      this.#enterHook('reset');
      if (recycled) options.onRecycle?.(item);
      options.onRelease?.(item);
      options.reset?.(item);
    } catch (error) {
      this.#dropAfter(error, id);
    } finally {
      this.#depth--;
    }
    if (this.#disposed) this.#drop(id);
    else this.#slots.freeIds[this.#slots.free++] = id;
  }

  #endLife(id: number): void {
    this.#timeline.remove(id);
    if (id < this.#tickets.length) this.#tickets[id] = undefined;
  }

  #drop(id: number): void {
    const item = this.#slots.remove(id);
    this.#options.dispose?.(item);
  }

  #free(item: T): void {
    try {
      this.#enterHook('dispose');
      this.#options.dispose?.(item);
    } finally {
      this.#depth--;
    }
  }

  /** Drops the object of a hook that threw, and throws that error with any from `dispose`. */
  #dropAfter(error: unknown, id: number): void {
    collectErrors((attempt) => {
      attempt(() => {
        throw error;
      });
      attempt(() => this.#drop(id));
    });
  }

  #enterHook(hook: string): void {
    if (++this.#depth === MAX_DEPTH) this.#deepest = hook;
    if (this.#depth > MAX_DEPTH)
      throw new RangeError(
        `Pool hooks nested ${MAX_DEPTH} deep: ${this.#deepest} keeps calling its own pool.`,
      );
  }
}

/**
 * Creates a pool of any kind of object.
 *
 * @example
 * {@includeCode ../examples/start.ts}
 */
export function createPool<T extends object, Policy extends WhenFull = 'throw'>(
  options: PoolOptions<T, Policy>,
): Pool<T, Policy> {
  return new SlotPool(options) as unknown as Pool<T, Policy>;
}
