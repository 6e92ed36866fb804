/** What `acquire` does when `max` objects are live: throw, return `undefined`, or release the oldest and reuse it. */
export type WhenFull = 'throw' | 'refuse' | 'recycle-oldest';

/** What `acquire` returns: it can be `undefined` only where the policy can be `refuse`. */
export type Acquired<T, Policy> = Policy extends 'refuse' ? T | undefined : T;

/** Options of {@link createPool}. */
export interface PoolOptions<T, Policy extends WhenFull = WhenFull> {
  /** Makes a new object, ready for use. */
  create(): T;
  /** Makes a released object ready for its next use. If it throws, the object is dropped from the pool. */
  reset?(item: NoInfer<T>): void;
  /** How many objects to make at once. Default 0. */
  prewarm?: number;
  /** The most live objects. Default: the limit of 10,000,000. */
  max?: number;
  /** What happens beyond `max`. Default `throw`. */
  whenFull?: Policy;
  /** Runs before `acquire` returns. If it throws, the object is dropped from the pool. */
  onAcquire?(item: NoInfer<T>): void;
  /** Runs on every release, before `reset`. If it throws, the object is dropped from the pool. */
  onRelease?(item: NoInfer<T>): void;
  /** Runs before `onRelease` when `recycle-oldest` takes a live object, so that its owner can be told. */
  onRecycle?(item: NoInfer<T>): void;
  /** Frees an object that leaves the pool for good: trimmed, dropped, or disposed with the pool. */
  dispose?(item: NoInfer<T>): void;
}

declare const target: unique symbol;

/** Stands for one life of a pooled object, from its `acquire` to its release. */
export interface Handle<T> {
  /** @hidden */
  readonly [target]: T;
}

/**
 * Hands out objects and takes them back, so that a running game makes no garbage. `Pool<T>` is any pool whose `acquire`
 * always gives an object; one that refuses is a `Pool<T, 'refuse'>`.
 */
export interface Pool<T, Policy extends WhenFull = 'throw' | 'recycle-oldest'> {
  /** The number of live objects. */
  readonly active: number;
  /** The number of objects that wait to be used. */
  readonly free: number;
  /** The number of slots for {@link at}: the most objects that the pool has held at once. */
  readonly slots: number;
  /** How often `create` has made an object. */
  readonly made: number;
  /** The highest that {@link active} has been. */
  readonly peak: number;
  /** Takes a free object, or makes one. At `max`, it follows `whenFull`. */
  acquire(): Acquired<T, Policy>;
  /**
   * Takes an object back and resets it.
   *
   * @throws If it is not live in this pool, as on a second release. Nothing changes then.
   */
  release(item: T): void;
  /**
   * Releases every object that is live now.
   *
   * @throws What a hook threw, after the rest have been released (an `AggregateError` for several).
   */
  releaseAll(): void;
  /** Whether `item` is live in this pool. */
  has(item: unknown): boolean;
  /**
   * Visits the live objects, oldest first. `visit` may release any of them, acquire more, and iterate again: an object
   * released meanwhile is skipped, and one acquired meanwhile waits for the next call.
   */
  forEach(visit: (item: T) => void): void;
  /**
   * The objects that are live now, oldest first, for `[...pool]` and `for...of`. It is a snapshot: it allocates, and still gives
   * an object that is released meanwhile. Use {@link forEach} in the game's step.
   */
  [Symbol.iterator](): IterableIterator<T>;
  /**
   * The live object in a slot, from 0 to below {@link slots}, or `undefined` if that slot has none. An object keeps its slot
   * while it is live, so a loop may release any.
   */
  at(slot: number): T | undefined;
  /** The handle of a live object. Keep it in place of the object wherever the object may be released by someone else. */
  handleOf(item: T): Handle<T>;
  /** The handle's object, or `undefined` once that has been released, even if it is in use again. */
  resolve(handle: Handle<T>): T | undefined;
  /** Makes objects until the pool holds `count`, live and free together. */
  prewarm(count: number): void;
  /** Drops free objects until at most `keep` are left. Default 0. */
  trim(keep?: number): void;
  /** Whether {@link dispose} has been called. */
  readonly disposed: boolean;
  /** Releases and drops every object. Acquiring afterwards throws. */
  dispose(): void;
}
