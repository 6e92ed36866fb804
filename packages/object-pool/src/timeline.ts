/** The place of an id that is not live. */
export const NONE = -1;

/**
 * The live ids in the order in which they were acquired. A release leaves a hole and an acquire appends, so a walk in progress
 * is never disturbed. Holes are closed in one sweep once they are many and no walk is in progress.
 */
export class Timeline<T> {
  readonly ids: number[] = [];
  /** The object of each entry in `ids`, which spares a walk one lookup at a random place. */
  readonly items: (T | undefined)[] = [];
  /** All before this is holes. */
  start = 0;
  end = 0;
  walks = 0;
  /** Where each id is in `ids`. */
  readonly places: number[] = [];

  append(id: number, item: T, live: number): void {
    if (this.end > 2 * live + 64) this.closeHoles();
    this.places[id] = this.end;
    this.items[this.end] = item;
    this.ids[this.end++] = id;
  }

  remove(id: number): void {
    this.items[this.places[id]] = undefined;
    this.places[id] = NONE;
  }

  /** The id that has been live longest, or NONE. */
  oldest(): number {
    while (this.start < this.end && this.items[this.start] === undefined) this.start++;
    return this.start < this.end ? this.ids[this.start] : NONE;
  }

  closeHoles(): void {
    if (this.walks > 0) return;
    const { ids, items, places, end } = this;
    let kept = 0;
    for (let i = this.start; i < end; i++) {
      const item = items[i];
      if (item === undefined) continue;
      const id = ids[i];
      items[i] = undefined;
      items[kept] = item;
      places[id] = kept;
      ids[kept++] = id;
    }
    this.start = 0;
    this.end = kept;
  }
}
