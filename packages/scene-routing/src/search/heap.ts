/** A binary min-heap of indices. An index is pushed again when its weight falls, and the search skips the old entry. */
export class Heap {
  size = 0;
  #items = new Int32Array(64);
  #weights = new Float64Array(64);

  /** The lowest weight, while the heap is not empty. */
  get least(): number {
    return this.#weights[0];
  }

  push(item: number, weight: number): void {
    if (this.size === this.#items.length) this.#grow();
    const items = this.#items;
    const weights = this.#weights;
    let at = this.size++;
    while (at > 0) {
      const parent = (at - 1) >> 1;
      if (weights[parent] <= weight) break;
      items[at] = items[parent];
      weights[at] = weights[parent];
      at = parent;
    }
    items[at] = item;
    weights[at] = weight;
  }

  pop(): number {
    const items = this.#items;
    const weights = this.#weights;
    const top = items[0];
    const size = --this.size;
    const weight = weights[size];
    let at = 0;
    for (let child = 1; child < size; child = 2 * at + 1) {
      // Adding the comparison avoids a branch that cannot be predicted. Slot `size` still holds the sinking entry.
      child += +(weights[child + 1] < weights[child]);
      if (weights[child] >= weight) break;
      items[at] = items[child];
      weights[at] = weights[child];
      at = child;
    }
    items[at] = items[size];
    weights[at] = weight;
    return top;
  }

  #grow(): void {
    const items = new Int32Array(this.size * 2);
    const weights = new Float64Array(this.size * 2);
    items.set(this.#items);
    weights.set(this.#weights);
    this.#items = items;
    this.#weights = weights;
  }
}
