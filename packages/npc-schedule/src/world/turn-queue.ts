// A calendar queue (Brown, 1988) in front of a binary heap. Later turns wait unsorted in buckets, so the heap holds only those of
// the present bucket, and stays shallow however many NPCs there are.

/** Pairs of a time and a rank, the least first. */
class Heap {
  size = 0;
  readonly #times: number[] = [0.5];
  readonly #ranks: number[] = [];

  get time(): number {
    return this.size > 0 ? this.#times[0] : Infinity;
  }

  get rank(): number {
    return this.#ranks[0];
  }

  push(due: number, rank: number): void {
    const times = this.#times;
    const ranks = this.#ranks;
    let at = this.size++;
    for (let parent = (at - 1) >> 1; at > 0; parent = (at - 1) >> 1) {
      if (times[parent] < due || (times[parent] === due && ranks[parent] <= rank)) break;
      times[at] = times[parent];
      ranks[at] = ranks[parent];
      at = parent;
    }
    times[at] = due;
    ranks[at] = rank;
  }

  pop(): void {
    const times = this.#times;
    const ranks = this.#ranks;
    const size = --this.size;
    const due = times[size];
    const rank = ranks[size];
    let at = 0;
    for (let child = 1; child < size; child = 2 * at + 1) {
      const other = child + 1;
      if (
        other < size &&
        (times[other] < times[child] || (times[other] === times[child] && ranks[other] < ranks[child]))
      )
        child = other;
      if (times[child] > due || (times[child] === due && ranks[child] >= rank)) break;
      times[at] = times[child];
      ranks[at] = ranks[child];
      at = child;
    }
    times[at] = due;
    ranks[at] = rank;
  }
}

/** Turns by time, then by rank. */
export class TurnQueue {
  size = 0;
  readonly #width: number;
  readonly #near = new Heap();
  /** Times and ranks in turn, by the number of their bucket. */
  readonly #buckets = new Map<number, number[]>();
  readonly #bucketOrder = new Heap();
  /** The last bucket that has gone into the heap. */
  #opened = 0;

  /** @param width - A bucket's ticks; Infinity for a heap alone. */
  constructor(width: number) {
    this.#width = width;
  }

  /** The time of the first turn; Infinity if there is none. */
  firstTime(): number {
    if (this.#near.size === 0 && this.#bucketOrder.size > 0) this.#openBucket();
    return this.#near.time;
  }

  /** Its rank. Ask for its time first. */
  get firstRank(): number {
    return this.#near.rank;
  }

  push(time: number, rank: number): void {
    const number = Math.floor(time / this.#width);
    this.size++;
    if (number <= this.#opened) {
      this.#near.push(time, rank);
      return;
    }
    const bucket = this.#buckets.get(number);
    if (bucket) bucket.push(time, rank);
    else {
      this.#buckets.set(number, [time, rank]);
      this.#bucketOrder.push(number, 0);
    }
  }

  /** Drops the first turn. Ask for its time first. */
  pop(): void {
    this.size--;
    this.#near.pop();
  }

  #openBucket(): void {
    this.#opened = this.#bucketOrder.time;
    this.#bucketOrder.pop();
    const bucket = this.#buckets.get(this.#opened) as number[];
    this.#buckets.delete(this.#opened);
    for (let i = 0; i < bucket.length; i += 2) this.#near.push(bucket[i], bucket[i + 1] | 0);
  }
}
