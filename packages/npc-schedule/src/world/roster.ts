import { unknownName } from '../content/suggest';
import type { Npc } from './npc';

/** The rank of an NPC that has been removed. */
const GONE = -1;

/**
 * The NPCs, and whose turn is next: the earliest, then by name. The turns are a binary heap of times and ranks. A turn that
 * has been moved stays in the heap, and is passed over when its time no longer matches.
 */
export class Roster {
  readonly #byId = new Map<string, Npc>();
  /** By rank; undefined after NPCs have come or gone, until it is needed. */
  #sorted: Npc[] | undefined;
  /** The last order, then the newcomers. Sorting a list that is nearly in order takes linear time. */
  #known: Npc[] = [];
  readonly #times: number[] = [0.5];
  readonly #ranks: number[] = [];
  #size = 0;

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
    if (this.#size > 4 * this.#byId.size + 16) this.#sorted = undefined;
    if (this.#sorted !== undefined) this.#push(npc);
  }

  /** The time of the next turn. */
  nextDue(): number {
    const { all } = this;
    while (this.#size > 0 && all[this.#ranks[0]].due !== this.#times[0]) this.#pop();
    return this.#size > 0 ? this.#times[0] : Infinity;
  }

  /** Takes the next turn off the queue. */
  takeNext(): Npc | undefined {
    if (this.nextDue() === Infinity) return undefined;
    const npc = this.all[this.#ranks[0]];
    npc.due = Infinity;
    this.#pop();
    return npc;
  }

  #rebuild(): Npc[] {
    this.#sorted = this.#known.filter(({ rank }) => rank !== GONE).sort((a, b) => (a.id < b.id ? -1 : 1));
    this.#known = [...this.#sorted];
    this.#size = 0;
    for (const [rank, npc] of this.#sorted.entries()) {
      npc.rank = rank;
      if (npc.due < Infinity) this.#push(npc);
    }
    return this.#sorted;
  }

  #push({ due, rank }: Npc): void {
    const times = this.#times;
    const ranks = this.#ranks;
    let at = this.#size++;
    for (let parent = (at - 1) >> 1; at > 0; parent = (at - 1) >> 1) {
      if (times[parent] < due || (times[parent] === due && ranks[parent] <= rank)) break;
      times[at] = times[parent];
      ranks[at] = ranks[parent];
      at = parent;
    }
    times[at] = due;
    ranks[at] = rank;
  }

  #pop(): void {
    const times = this.#times;
    const ranks = this.#ranks;
    const size = --this.#size;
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
