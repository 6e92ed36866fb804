/** A list that keeps nothing alive. */
export class WeakList<T extends object> {
  #refs: WeakRef<T>[] = [];
  #sweepAt = 64;

  add(item: T): void {
    if (this.#refs.push(new WeakRef(item)) < this.#sweepAt) return;
    this.#refs = this.#refs.filter((ref) => ref.deref());
    this.#sweepAt = 2 * this.#refs.length + 64;
  }

  get items(): T[] {
    return this.#refs.flatMap((ref) => ref.deref() ?? []);
  }
}
