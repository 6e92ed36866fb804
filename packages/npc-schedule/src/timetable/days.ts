import type { Calendar, Timestamp } from '@tickwork/time-tracker';
import type { Row } from '../api/content';
import { spellOut } from '../content/weekdays';

/** What limits a row or a plan to some days. */
export type DayLimits = Pick<Row, 'days' | 'seasons' | 'dates' | 'years'>;

/** The days, counted from 0, on which rows with the same limits apply. */
export class Days {
  readonly #calendar: Calendar;
  readonly #row: DayLimits;
  readonly #answers = new Map<number, number>();

  constructor(calendar: Calendar, { days, seasons, dates, years }: DayLimits) {
    this.#calendar = calendar;
    this.#row = { days: days?.map((name) => spellOut(name, calendar.weekdays)), seasons, dates, years };
  }

  /** The last such day that is not after `day`, or -1. */
  latest(day: number): number {
    return this.#answers.get(day) ?? this.#search(day);
  }

  /** Whether the rows apply on a date. */
  protected fits({ weekday, season, day, year }: Timestamp): boolean {
    const { days, seasons, dates } = this.#row;
    return (
      allows(days, weekday) &&
      allows(seasons, season) &&
      allows(dates, day) &&
      latestYear(this.#row.years, year) === year
    );
  }

  #search(from: number): number {
    const { minutesPerDay, weekdays, daysPerYear } = this.#calendar;
    const { dates, years } = this.#row;
    // Weeks and years repeat together within this span. Without seasons, a date is a day of the whole game and comes once.
    const cycle = Math.min((weekdays.length || 1) * (daysPerYear ?? 1), from + 1);
    const once = dates && daysPerYear === undefined;
    const candidates = once ? dates.map((date) => date - 1).sort((a, b) => b - a) : undefined;
    let found = -1;
    // A list of years need not hold a whole cycle in a row, but is finite.
    const tries =
      candidates?.length ??
      (Array.isArray(years) ? Math.max(years.length * (daysPerYear ?? 1), cycle) : cycle);
    for (let i = 0, day = from + 1; i < tries && found < 0; i++) {
      day = candidates ? candidates[i] : day - 1;
      if (years && daysPerYear)
        day = Math.min(day, latestYear(years, Math.floor(day / daysPerYear) + 1) * daysPerYear - 1);
      if (day < 0 || day > from) continue;
      if (this.fits(this.#calendar.at(day * minutesPerDay))) found = day;
    }
    if (this.#answers.size > 64) this.#answers.clear();
    this.#answers.set(from, found);
    return found;
  }
}

/** The last of some years that is not after `year`, or 0. */
function latestYear(years: Row['years'], year: number): number {
  if (years === undefined) return year;
  if ('length' in years) return years.reduce((best, each) => (each <= year && each > best ? each : best), 0);
  const latest = Math.min(year, years.atMost ?? year);
  return latest >= (years.atLeast ?? 1) ? latest : 0;
}

function allows<T>(list: readonly T[] | undefined, value: T | undefined): boolean {
  return list === undefined || list.includes(value as T);
}
