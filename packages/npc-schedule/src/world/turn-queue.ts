// A calendar queue (Brown, 1988) in front of a binary heap. Later turns wait unsorted in a ring of buckets, so the heap holds only
// those of the present bucket, and stays shallow however many NPCs there are.

/** The buckets in the ring; a power of two. A turn that is more than a lap ahead is passed over until its own lap. */
const RING = 2 ** 15;
/** Ends a list of entries. */
const NONE = 0;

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
  /** The first entry of each bucket. */
  readonly #heads: Int32Array;
  /** Entries, each a time, a rank and the next of its list. One flat list makes no garbage and stays in the cache. */
  readonly #entries: number[] = [0.5];
  /** The first of the entries that can be used again. */
  #spare = NONE;
  /** The number of the last bucket that has gone into the heap. */
  #opened: number;

  /**
   * @param width - A bucket's ticks; Infinity for a heap alone.
   * @param start - About when the first turn is, which saves a search for it.
   */
  constructor(width: number, start = 0) {
    this.#opened = Math.floor(start / width);
    this.#width = width;
    this.#heads = new Int32Array(width === Infinity ? 0 : RING);
  }

  /** The time of the first turn; Infinity if there is none. */
  firstTime(): number {
    if (this.#near.size === 0 && this.size > 0) this.#openNext();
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
    const entries = this.#entries;
    const bucket = number & (RING - 1);
    const entry = this.#spare === NONE ? entries.push(0, 0, NONE) - 3 : this.#spare;
    this.#spare = entries[entry + 2] | 0;
    entries[entry] = time;
    entries[entry + 1] = rank;
    entries[entry + 2] = this.#heads[bucket];
    this.#heads[bucket] = entry;
  }

  /** Drops the first turn. Ask for its time first. */
  pop(): void {
    this.size--;
    this.#near.pop();
  }

  /** Opens buckets until one has a turn. After a whole lap without one, it goes straight to the earliest that it passed over. */
  #openNext(): void {
    let earliest = Infinity;
    for (let tried = 0; tried < RING && this.#near.size === 0; tried++)
      earliest = Math.min(earliest, this.#open(this.#opened + 1));
    if (this.#near.size === 0) this.#open(earliest);
  }

  /** Moves a bucket's turns into the heap. Those of later laps stay, and it returns the number of their earliest bucket. */
  #open(number: number): number {
    const entries = this.#entries;
    const bucket = number & (RING - 1);
    let later = NONE;
    let earliest = Infinity;
    for (let entry = this.#heads[bucket]; entry !== NONE; ) {
      const next = entries[entry + 2] | 0;
      const own = Math.floor(entries[entry] / this.#width);
      if (own > number) {
        earliest = Math.min(earliest, own);
        entries[entry + 2] = later;
        later = entry;
      } else {
        this.#near.push(entries[entry], entries[entry + 1] | 0);
        entries[entry + 2] = this.#spare;
        this.#spare = entry;
      }
      entry = next;
    }
    this.#heads[bucket] = later;
    this.#opened = number;
    return earliest;
  }
}
