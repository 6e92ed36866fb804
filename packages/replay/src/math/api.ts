/** A generator's place in its sequence, as JSON-safe data. */
export interface SavedRandom {
  /** Marks it as a generator's save. */
  format: 'tickwork/random';
  /** The version of the format. */
  version: 1;
  /** The state of xoroshiro128+, as four signed 32-bit words. */
  state: number[];
  /** The state before the first draw, from which {@link Random.split} derives streams. If it is left out, `state` serves. */
  origin?: number[];
}

/** Seeded random numbers, the same in every engine. They can be predicted, so make no secrets from them. */
export interface Random {
  /** Draws a number from 0 to below 1, as `Math.random` does. */
  (): number;
  /** Draws a whole number from `min` to `max`, both included and all equally likely: `int(1, 6)` is a die. */
  int(min: number, max: number): number;
  /** Draws a number from `min` to below `max`. If the two are equal, it gives that number. */
  float(min: number, max: number): number;
  /** Draws one of the items, all equally likely. An empty list throws. */
  pick<T>(items: readonly T[]): T;
  /**
   * Draws one of the items, with a chance in proportion to its weight. One of weight 0 is never drawn.
   *
   * @param weightOf - Gives a finite weight of 0 or more. It is called up to twice for an item, and must answer alike.
   */
  weighted<T>(items: readonly T[], weightOf: (item: T) => number): T;
  /** Reorders the items in place, with all orders equally likely, and returns them. */
  shuffle<T>(items: T[]): T[];
  /**
   * Creates an independent generator, which depends only on this one's seed and the name: not on draws, nor on other splits.
   * The same name starts the same sequence again, so split once, keep the result, and save it too.
   */
  split(name: string | number): Random;
  /** Its place in its sequence. Generators that were split from it are not included. */
  save(): SavedRandom;
  /** Goes on from a save, whatever its own seed was. A damaged, foreign or newer save throws and changes nothing. */
  restore(saved: SavedRandom): void;
}
