import type { Calendar, Timestamp } from '@tickwork/time-tracker';
import type { Row } from '../api/content';

/** The days, counted from 0, on which rows with the same weekdays, seasons and dates apply. */
export class Days {
  readonly #calendar: Calendar;
  readonly #row: Pick<Row, 'days' | 'seasons' | 'dates'>;
  readonly #answers = new Map<number, number>();

  constructor(calendar: Calendar, { days, seasons, dates }: Row) {
    this.#calendar = calendar;
    this.#row = { days, seasons, dates };
  }

  /** The last such day that is not after `day`, or -1. */
  latest(day: number): number {
    return this.#answers.get(day) ?? this.#search(day);
  }

  /** Whether the rows apply on a date. */
  protected fits({ weekday, season, day }: Timestamp): boolean {
    const { days, seasons, dates } = this.#row;
    return allows(days, weekday) && allows(seasons, season) && allows(dates, day);
  }

  #search(from: number): number {
    const { minutesPerDay, weekdays, daysPerYear } = this.#calendar;
    const { dates } = this.#row;
    // Weeks and years repeat together within this span. Without seasons, a date is a day of the whole game and comes once.
    const cycle = Math.min((weekdays.length || 1) * (daysPerYear ?? 1), from + 1);
    const once = dates && daysPerYear === undefined;
    const candidates = once ? dates.map((date) => date - 1).sort((a, b) => b - a) : undefined;
    let found = -1;
    for (let i = 0; i < (candidates?.length ?? cycle) && found < 0; i++) {
      const day = candidates ? candidates[i] : from - i;
      if (day < 0 || day > from) continue;
      if (this.fits(this.#calendar.at(day * minutesPerDay))) found = day;
    }
    if (this.#answers.size > 64) this.#answers.clear();
    this.#answers.set(from, found);
    return found;
  }
}

function allows<T>(list: readonly T[] | undefined, value: T | undefined): boolean {
  return list === undefined || list.includes(value as T);
}
