import type { Calendar, Timestamp } from '@tickwork/time-tracker';
import type { NpcInput } from '../api/plans';
import { type DayLimits, Days } from '../timetable/days';
import { Stage } from '../timetable/stage';
import { Npc } from '../world/npc';
import { Wayfinder } from '../world/wayfinder';
import { type Case, OF } from './cases';
import { UNNAMED } from './solver';

/** Answers from a table that grows a day at a time, since the lint asks about every day, and again for each case of the facts. */
class DayTable extends Days {
  readonly #latest: number[] = [];
  readonly #dateOf: (day: number) => Timestamp;

  constructor(calendar: Calendar, row: DayLimits, dateOf: (day: number) => Timestamp) {
    super(calendar, row);
    this.#dateOf = dateOf;
  }

  override latest(day: number): number {
    const latest = this.#latest;
    while (latest.length <= day)
      latest.push(this.fits(this.#dateOf(latest.length)) ? latest.length : (latest.at(-1) ?? -1));
    return latest[day];
  }
}

/** A stage of the lint's own, on which it may set any facts. It only reads the clock's settings and the map. */
export class Rehearsal extends Stage {
  readonly #dates: Timestamp[] = [];

  /** Prepares an NPC whose definition has been checked. With no state to keep whole, an error of the game's `walk` is thrown at once. */
  enrol(id: string, definition: NpcInput): Npc {
    const wayfinder = new Wayfinder(this, definition.keys ?? [], (error) => {
      throw error;
    });
    return new Npc(this, id, definition, wayfinder);
  }

  /** Sets the facts that an NPC sees to a case of them. */
  suppose({ id, agenda: { ownFacts } }: Npc, facts: Case): void {
    this.facts = new Map(Object.entries(this.setting.facts));
    for (const [name, [value = UNNAMED]] of facts) {
      if (name.startsWith(id + OF)) ownFacts?.set(name.slice(id.length + OF.length), value);
      else this.facts.set(name, value);
    }
    this.epoch++;
  }

  protected override createDays(row: DayLimits): Days {
    return new DayTable(this.calendar, row, (day) => this.#dateOf(day));
  }

  #dateOf(day: number): Timestamp {
    this.#dates[day] ??= this.calendar.at(day * this.calendar.minutesPerDay);
    return this.#dates[day];
  }
}
