import type { Unsubscribe } from '@tickwork/event-bus';
import { show } from '@tickwork/internal';
import type { Calendar, Timestamp } from '../calendar/types';
import { nextOnPhase, TICKS_PER_MINUTE } from '../ticks';
import { DueQueue, type Entry } from './due-queue';
import { Failures } from './failures';
import type { ClockSystem } from './types';

/** How many alarms and timers the handlers of one instant may set for that same instant. */
const MAX_IMMEDIATE = 1_000_000;
const MAX_SYSTEM_ITEMS = 10_000_000;
/** Throwing is slow, so a system that throws and never moves on is given up sooner. */
const MAX_SYSTEM_ERRORS = 250_000;
/** Puts every alarm before every timer of its instant. */
const ALARM_ORDER = -(2 ** 52);

/** What describes an entry, before it is queued. */
export type Plan = Pick<Entry, 'kind' | 'label' | 'run'> &
  Partial<Pick<Entry, 'period' | 'offset' | 'data' | 'key'>>;

/** The present tick and all that is due. It runs one instant at a time; how far to go is the driver's business. */
export class Timeline {
  ticks: number;
  /** How often it has jumped. */
  revision = 0;
  /** Set when a restore has replaced the instant that was running. */
  interrupted = false;
  readonly queue = new DueQueue();
  readonly failures = new Failures();
  readonly #calendar: Calendar;
  #systems: { readonly system: ClockSystem }[] = [];
  #now: Timestamp | undefined;
  #order = 0;
  /** How many more entries may be set for the present tick. There is no limit between advances. */
  #immediateLeft = Infinity;

  constructor(calendar: Calendar, ticks: number) {
    this.#calendar = calendar;
    this.ticks = ticks;
  }

  get now(): Timestamp {
    const minute = Math.floor(this.ticks / TICKS_PER_MINUTE);
    if (this.#now?.totalMinutes !== minute) this.#now = this.#calendar.at(minute);
    return this.#now;
  }

  add(plan: Plan, due: number): Unsubscribe {
    const entry = this.insert(plan, due);
    return () => this.queue.remove(entry);
  }

  insert({ kind, label, run, period = 0, offset = 0, data, key }: Plan, due: number): Entry {
    if (due <= this.ticks && --this.#immediateLeft < 0) {
      throw new RangeError(
        `Handlers set over ${MAX_IMMEDIATE} alarms and timers with no delay at ${this.#calendar.format(this.now)}; the last is ${kind} "${label}". Give the loop a delay.`,
      );
    }
    const order = this.#order++ + (kind === 'alarm' ? ALARM_ORDER : 0);
    const entry: Entry = { kind, label, run, period, offset, data, key, order, due, index: -1 };
    this.queue.add(entry);
    return entry;
  }

  attach(system: ClockSystem): Unsubscribe {
    const attachment = { system };
    this.#systems = [...this.#systems, attachment];
    return () => {
      this.#systems = this.#systems.filter((other) => other !== attachment);
    };
  }

  clear(): void {
    for (const entry of this.queue.list()) this.queue.remove(entry);
    this.#systems = [];
  }

  /** Moves to any tick without running anything. What repeats goes on from there, and what is jumped over is due now. */
  jumpTo(ticks: number): void {
    this.revision++;
    this.ticks = ticks;
    for (const entry of this.queue.list(({ period, due }) => period > 0 || due < ticks)) {
      const { period, offset, due } = entry;
      this.queue.move(entry, period > 0 ? nextOnPhase(ticks, period, offset) : Math.max(due, ticks));
    }
  }

  /** Runs all that is due now, and returns the tick of the next thing. It throws only if a system is broken. */
  finishInstant(): number {
    this.#immediateLeft = MAX_IMMEDIATE;
    try {
      return this.#runDue();
    } finally {
      this.#immediateLeft = Infinity;
    }
  }

  #runDue(): number {
    let items = 0;
    let errors = 0;
    while (!this.interrupted) {
      const entry = this.queue.first;
      let next = entry === undefined ? Infinity : entry.due;
      if (next <= this.ticks) {
        this.#fire(entry as Entry);
        continue;
      }
      const systems = this.#systems;
      let index = 0;
      for (; index < systems.length; index++) {
        const tick = systems[index].system.nextTick();
        if (typeof tick !== 'number' || Number.isNaN(tick)) throw badTick(tick);
        if (tick <= this.ticks) break;
        if (tick < next) next = tick;
      }
      if (index === systems.length) return Math.ceil(next);
      if (++items > MAX_SYSTEM_ITEMS || errors > MAX_SYSTEM_ERRORS) throw this.#stuck(items - 1);
      try {
        systems[index].system.runNext();
      } catch (error) {
        errors++;
        this.failures.add(error);
      }
    }
    return this.ticks;
  }

  #fire(entry: Entry): void {
    // Settled first, so that the handler may cancel it or save.
    if (entry.period > 0) this.queue.move(entry, entry.due + entry.period);
    else this.queue.remove(entry);
    const { run } = entry;
    try {
      run(this.now);
    } catch (error) {
      this.failures.add(error);
    }
  }

  #stuck(items: number): RangeError {
    return new RangeError(
      `An attached system is still due after ${items} items at ${this.#calendar.format(this.now)}. Its runNext() must move its nextTick() on.`,
    );
  }
}

function badTick(tick: unknown): TypeError {
  return new TypeError(
    `An attached system's nextTick() must give a tick or Infinity, but gave ${show(tick)}.`,
  );
}
