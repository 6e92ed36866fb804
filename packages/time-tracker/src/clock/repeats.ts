// A save made by a handler falls in the middle of an instant. Functions cannot be saved, so each repeating timer that
// has yet to run is named by its rhythm and its place among those of that rhythm. The same set-up code gives the same names.
import type { Unsubscribe } from '@tickwork/event-bus';
import { nextOnPhase, wrap } from '../ticks';
import type { Entry } from './due-queue';
import type { Plan, Timeline } from './timeline';

/** Trackers, `every` and `daily`. */
export class Repeats {
  readonly #timeline: Timeline;
  /** Names from a restored save that no timer has yet: a game may register its timers after restoring. */
  #unclaimed = new Set<string>();
  #restoredAt = 0;
  /** How many timers of each rhythm have been named since the restore. */
  #counts = new Map<string, number>();

  constructor(timeline: Timeline) {
    this.#timeline = timeline;
  }

  add(plan: Plan, period: number, offset: number): Unsubscribe {
    const { ticks } = this.#timeline;
    const due = this.#claim(period, offset) ? ticks : nextOnPhase(ticks, period, offset);
    return this.#timeline.add({ ...plan, period, offset }, due);
  }

  /** The names of those that have yet to run at the present instant. */
  save(): string[] {
    const counts = new Map<string, number>();
    const due = this.#entries().flatMap(({ period, offset, due }) => {
      const name = nextName(counts, period, offset);
      return due <= this.#timeline.ticks ? [name] : [];
    });
    return this.#waiting ? [...due, ...this.#unclaimed] : due;
  }

  /** Makes the named ones due now. The timeline is already at the save's time. */
  restore(stillDue: readonly string[]): void {
    this.#unclaimed = new Set(stillDue);
    this.#restoredAt = this.#timeline.ticks;
    this.#counts = new Map();
    for (const entry of this.#entries()) {
      if (this.#claim(entry.period, entry.offset)) this.#timeline.queue.move(entry, this.#restoredAt);
    }
  }

  /** Forgets the restored instant, which a jump in time could otherwise come back to. */
  forget(): void {
    this.#unclaimed.clear();
  }

  get #waiting(): boolean {
    return this.#unclaimed.size > 0 && this.#timeline.ticks === this.#restoredAt;
  }

  #claim(period: number, offset: number): boolean {
    if (!this.#waiting || wrap(this.#restoredAt - offset, period) !== 0) return false;
    return this.#unclaimed.delete(nextName(this.#counts, period, offset));
  }

  #entries(): Entry[] {
    return this.#timeline.queue.list(({ period }) => period > 0);
  }
}

function nextName(counts: Map<string, number>, period: number, offset: number): string {
  const rhythm = `${period}+${offset}`;
  const place = counts.get(rhythm) ?? 0;
  counts.set(rhythm, place + 1);
  return `${rhythm}#${place}`;
}
