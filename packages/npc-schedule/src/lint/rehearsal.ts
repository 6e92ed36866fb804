import type { Calendar, Timestamp } from '@tickwork/time-tracker';
import type { Row } from '../api/content';
import { Days } from '../timetable/days';
import { Stage } from '../timetable/stage';

/** Answers from a table that grows a day at a time, since the lint asks about every day, and again for each case of the facts. */
class DayTable extends Days {
  readonly #latest: number[] = [];
  readonly #applies: (day: number) => boolean;

  constructor(calendar: Calendar, row: Row, dateOf: (day: number) => Timestamp) {
    super(calendar, row);
    this.#applies = (day) => {
      const { weekday = '', season = '', day: date } = dateOf(day);
      return (
        (row.days?.includes(weekday) ?? true) &&
        (row.seasons?.includes(season) ?? true) &&
        (row.dates?.includes(date) ?? true)
      );
    };
  }

  override latest(day: number): number {
    const latest = this.#latest;
    while (latest.length <= day)
      latest.push(this.#applies(latest.length) ? latest.length : (latest.at(-1) ?? -1));
    return latest[day];
  }
}

/** A stage of the lint's own, on which it may set any facts. It only reads the clock's settings and the map. */
export class Rehearsal extends Stage {
  readonly #dates: Timestamp[] = [];
  readonly #tables = new Map<string, Days>();

  override daysOf(row: Row): Days | undefined {
    if (!row.days && !row.seasons && !row.dates) return undefined;
    const key = JSON.stringify([row.days, row.seasons, row.dates]);
    const table = this.#tables.get(key) ?? new DayTable(this.calendar, row, (day) => this.#dateOf(day));
    this.#tables.set(key, table);
    return table;
  }

  #dateOf(day: number): Timestamp {
    this.#dates[day] ??= this.calendar.at(day * this.calendar.minutesPerDay);
    return this.#dates[day];
  }
}
