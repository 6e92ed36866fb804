/** Answers by a pair of scene names: the quickest path for the commonest question. */
export class PairTable<Value> {
  #rows = new Map<unknown, Map<unknown, Value>>();

  get(from: unknown, to: unknown): Value | undefined {
    return this.#rows.get(from)?.get(to);
  }

  /** Ends that are not names are left out: they may change, and must not be kept. */
  set(from: unknown, to: unknown, value: Value): void {
    if (typeof from !== 'string' || typeof to !== 'string') return;
    const row = this.#rows.get(from);
    if (row) row.set(to, value);
    else this.#rows.set(from, new Map<unknown, Value>().set(to, value));
  }

  clear(): void {
    if (this.#rows.size > 0) this.#rows = new Map();
  }
}
