import type { Calendar } from '@tickwork/time-tracker';
import type { Errand, Festival } from '../api/plans';
import { windowOf } from '../content/check-plans';
import { keepSource } from '../content/sources';
import { copyData } from '../content/values';

/** An errand or a festival, as it is kept and saved. Times are whole minutes. */
export interface DatedErrand {
  /** A festival has its name. */
  readonly id: number | string;
  /** Undefined for everyone. */
  npcs: readonly string[] | undefined;
  readonly from: number;
  readonly until: number;
  readonly goal: Omit<Errand, 'from' | 'until'>;
}

/** What a save holds of the errands. */
export interface SavedErrands {
  lastId: number;
  added: DatedErrand[];
  /** Festivals that were called off. */
  cancelled: string[];
}

/** The content's festivals and the game's errands, in rising precedence. */
export class Errands {
  readonly #calendar: Calendar;
  readonly #festivals: DatedErrand[];
  #state: SavedErrands = { lastId: 0, added: [], cancelled: [] };

  constructor(festivals: Record<string, Festival>, calendar: Calendar) {
    this.#calendar = calendar;
    this.#festivals = Object.entries(festivals).map(([name, each]) => this.#date(name, each.npcs, each, 0));
  }

  get all(): DatedErrand[] {
    const { added, cancelled } = this.#state;
    return [...this.#festivals.filter(({ id }) => !cancelled.includes(id as string)), ...added];
  }

  /** The ids that have ever been given out, for telling a mistake from an errand that is over. */
  knows(id: unknown): boolean {
    return Number.isInteger(id)
      ? Number(id) >= 1 && Number(id) <= this.#state.lastId
      : this.#festivals.some((each) => each.id === id);
  }

  /** `errand` has been checked. */
  add(npcs: readonly string[], errand: Errand, now: number): DatedErrand {
    this.dropEnded(now);
    const dated = this.#date(++this.#state.lastId, npcs, errand, now);
    this.#state.added.push(dated);
    return dated;
  }

  cancel(id: number | string): void {
    if (typeof id === 'string') this.#state.cancelled.push(id);
    else this.#state.added = this.#state.added.filter((each) => each.id !== id);
  }

  /** Takes a removed NPC off its errands, so that a namesake does not inherit them. */
  excuse(npc: string): void {
    for (const errand of this.#state.added) errand.npcs = errand.npcs?.filter((id) => id !== npc);
  }

  dropEnded(now: number): void {
    this.#state.added = this.#state.added.filter(({ until }) => until > now);
  }

  /** Undefined if the game has changed nothing. */
  save(now: number): SavedErrands | undefined {
    const { lastId, added, cancelled } = this.#state;
    return lastId === 0 && cancelled.length === 0
      ? undefined
      : { lastId, added: added.filter(({ until }) => until > now), cancelled };
  }

  restore(saved: SavedErrands = { lastId: 0, added: [], cancelled: [] }): void {
    this.#state = saved;
  }

  #date(id: number | string, npcs: readonly string[] | undefined, errand: Errand, now: number): DatedErrand {
    const [from, until] = windowOf(errand, this.#calendar, now);
    const goal = keepSource(
      errand,
      copyData({ go: errand.go, do: errand.do, roam: errand.roam, data: errand.data }),
    );
    return { id, npcs: npcs && [...new Set(npcs)], from, until, goal };
  }
}
