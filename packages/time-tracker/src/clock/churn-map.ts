/** So many vacant keys are not worth a sweep. */
const SLACK = 8;

/**
 * A map for keys that come and go often. V8's Map keeps each deleted entry in its bucket until the table is full, so deleting
 * and setting one key over and over costs as much as the map is large. This one leaves the key vacant, and sweeps in bulk.
 */
export class ChurnMap<Key, Value extends object> {
  readonly #map = new Map<Key, Value | undefined>();
  #size = 0;

  get(key: Key): Value | undefined {
    return this.#map.get(key);
  }

  set(key: Key, value: Value): void {
    if (this.#map.get(key) === undefined) this.#size++;
    this.#map.set(key, value);
  }

  /** Removes a key that is there. */
  delete(key: Key): void {
    this.#map.set(key, undefined);
    if (this.#map.size <= 2 * --this.#size + SLACK) return;
    for (const [other, value] of this.#map) if (value === undefined) this.#map.delete(other);
  }
}
