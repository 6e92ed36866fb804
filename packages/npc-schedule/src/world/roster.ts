import { unknownName } from '../content/suggest';
import type { Npc } from './npc';
import { TurnQueue } from './turn-queue';

/** The rank of an NPC that has been removed. */
const GONE = -1;
/** With fewer NPCs, a heap alone is quicker. */
const FEWEST_FOR_BUCKETS = 256;
/** Few turns share a bucket, and the ring of them still spans more than a usual day. */
const BUCKETS_A_MINUTE = 16;

/**
 * The NPCs, and whose turn is next: the earliest, then by name. A turn that has been moved stays in the queue, and is
 * passed over when its time no longer matches.
 */
export class Roster {
  readonly #byId = new Map<string, Npc>();
  /** By rank; undefined after NPCs have come or gone, until it is needed. */
  #sorted: Npc[] | undefined;
  /** The last order, then the newcomers. Sorting a list that is nearly in order takes linear time. */
  #known: Npc[] = [];
  #turns = new TurnQueue(Infinity);
  /** Each NPC's `due` by rank, so that checking a turn does not wait on memory. */
  #dues = new Float64Array(0);
  readonly #ticksPerMinute: number;

  constructor(ticksPerMinute: number) {
    this.#ticksPerMinute = ticksPerMinute;
  }

  /** The NPCs in order of their names' code units, which is the same in every locale. */
  get all(): readonly Npc[] {
    return this.#sorted ?? this.#rebuild();
  }

  get size(): number {
    return this.#byId.size;
  }

  find(id: string): Npc | undefined {
    return this.#byId.get(id);
  }

  get(id: string): Npc {
    const npc = this.#byId.get(id);
    if (!npc) throw new RangeError(unknownName('NPC', id, this.#byId.keys()));
    return npc;
  }

  add(npc: Npc): void {
    this.#byId.set(npc.id, npc);
    this.#known.push(npc);
    this.#sorted = undefined;
  }

  remove(npc: Npc): void {
    this.#byId.delete(npc.id);
    npc.rank = GONE;
    this.#sorted = undefined;
  }

  /** Sets the time of an NPC's next turn. */
  schedule(npc: Npc, due: number): void {
    if (npc.due === due) return;
    npc.due = due;
    // Commands given while time stands still would otherwise pile up moved turns.
    if (this.#turns.size > 4 * this.#byId.size + 16) this.#sorted = undefined;
    if (this.#sorted !== undefined) this.#push(due, npc.rank);
  }

  /** The time of the next turn. */
  nextDue(): number {
    if (this.#sorted === undefined) this.#rebuild();
    for (const turns = this.#turns; ; turns.pop()) {
      const time = turns.firstTime();
      if (time === Infinity || this.#dues[turns.firstRank] === time) return time;
    }
  }

  /** Takes the next turn off the queue. */
  takeNext(): Npc | undefined {
    if (this.nextDue() === Infinity) return undefined;
    const rank = this.#turns.firstRank;
    const npc = this.all[rank];
    npc.due = undefined;
    this.#dues[rank] = Infinity;
    this.#turns.pop();
    return npc;
  }

  #rebuild(): Npc[] {
    this.#sorted = this.#known.filter(({ rank }) => rank !== GONE).sort((a, b) => (a.id < b.id ? -1 : 1));
    this.#known = [...this.#sorted];
    const first = this.#sorted.reduce((least, { due = Infinity }) => Math.min(least, due), Infinity);
    const width = this.size < FEWEST_FOR_BUCKETS ? Infinity : this.#ticksPerMinute / BUCKETS_A_MINUTE;
    this.#turns = new TurnQueue(width, first < Infinity ? first : 0);
    this.#dues = new Float64Array(this.size).fill(Infinity);
    for (const [rank, npc] of this.#sorted.entries()) {
      npc.rank = rank;
      if (npc.due !== undefined) this.#push(npc.due, rank);
    }
    return this.#sorted;
  }

  #push(due: number, rank: number): void {
    this.#dues[rank] = due;
    this.#turns.push(due, rank);
  }
}
