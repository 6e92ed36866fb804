/** A binary min-heap of whole numbers. A key goes in through `key`, since a fraction passed as an argument may be boxed. */
export class Heap {
  size = 0;
  /** The key for the next push, and that of the last pop. */
  key = 0.5;
  readonly #items: number[] = [];
  readonly #keys: number[] = [0.5];

  push(item: number): void {
    const items = this.#items;
    const keys = this.#keys;
    const { key } = this;
    let at = this.size++;
    for (; at > 0 && keys[(at - 1) >> 1] > key; at = (at - 1) >> 1) {
      keys[at] = keys[(at - 1) >> 1];
      items[at] = items[(at - 1) >> 1];
    }
    keys[at] = key;
    items[at] = item;
  }

  pop(): number {
    const items = this.#items;
    const keys = this.#keys;
    const top = items[0];
    const size = --this.size;
    const key = keys[size];
    this.key = keys[0];
    let at = 0;
    for (let child = 1; child < size; child = 2 * at + 1) {
      if (child + 1 < size && keys[child + 1] < keys[child]) child++;
      if (keys[child] >= key) break;
      keys[at] = keys[child];
      items[at] = items[child];
      at = child;
    }
    keys[at] = key;
    items[at] = items[size];
    return top;
  }
}
