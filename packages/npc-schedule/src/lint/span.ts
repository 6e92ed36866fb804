import type { Calendar } from '@tickwork/time-tracker';
import type { Rule } from '../timetable/timetable';

/** In days: after `settle`, a timetable repeats itself every `period`. */
export interface Span {
  settle: number;
  period: number;
}

/** The most days that the lint plays through. */
export const MOST_DAYS = 10_000;
/** A row's times reach at most this far beyond the start of its day. */
const REACH = 4;

/** The least common multiple. */
export function commonPeriod(a: number, b: number): number {
  let [divisor, rest] = [a, b];
  while (rest > 0) [divisor, rest] = [rest, divisor % rest];
  return (a / divisor) * b;
}

/** How many days it takes to see all that these rows can do. */
export function spanOf(rules: Rule[], { weekdays, daysPerYear }: Calendar): Span {
  let [period, lastDate] = [1, 0];
  for (const { row } of rules) {
    if (row.days) period = commonPeriod(period, weekdays.length || 1);
    if (row.seasons || row.dates) period = commonPeriod(period, daysPerYear ?? 1);
    // Without seasons, a date comes only once.
    if (daysPerYear === undefined) for (const date of row.dates ?? []) lastDate = Math.max(lastDate, date);
  }
  if (lastDate > 0) return { settle: lastDate + period + REACH, period };

  // The first days differ from later ones until a row without an end has started: before that, the NPC is at home.
  const open = rules.filter(({ until }) => until < 0);
  const sure = open.filter(({ when }) => when === undefined).map((rule) => firstDay(rule, period));
  const latest = Math.max(0, ...open.map((rule) => firstDay(rule, period)).filter(Number.isFinite));
  return { settle: Math.min(latest, ...sure) + REACH, period };
}

/** The first day, from 0, on which a row applies; Infinity if there is none before `days`. */
export function firstDay(rule: Rule, days: number): number {
  if (!rule.days) return 0;
  for (let day = 0; day < Math.min(days, MOST_DAYS); day++) if (rule.days.latest(day) >= 0) return day;
  return Infinity;
}
