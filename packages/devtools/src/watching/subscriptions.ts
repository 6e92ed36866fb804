/** One subscription for each thing of a list that changes. */
export class Subscriptions<T> {
  readonly #subscribe: (thing: T, index: number) => () => void;
  readonly #ends = new Map<T, { end(): void; round: number }>();
  #last: readonly T[] = [];
  #round = 0;

  constructor(subscribe: (thing: T, index: number) => () => void) {
    this.#subscribe = subscribe;
  }

  /** Subscribes to those that are new, and ends the subscriptions of those that are gone. */
  follow(things: readonly T[]): void {
    const last = this.#last;
    if (things.length === last.length && things.every((thing, i) => thing === last[i])) return;
    const round = ++this.#round;
    things.forEach((thing, index) => {
      const known = this.#ends.get(thing);
      if (known) known.round = round;
      else this.#ends.set(thing, { end: this.#subscribe(thing, index), round });
    });
    this.#ends.forEach((known, thing) => {
      if (known.round === round) return;
      known.end();
      this.#ends.delete(thing);
    });
    this.#last = things;
  }
}
