import type { Calendar } from '@tickwork/time-tracker';
import type { Agenda } from '../timetable/agenda';
import type { Rule } from '../timetable/rule';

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

/** How many days it takes to see all that an NPC can do. */
export function spanOf(
  { rules, schedule, plans = [], errands = [] }: Agenda,
  { weekdays, daysPerYear, minutesPerDay }: Calendar,
): Span {
  let [period, lastDate] = [1, 0];
  for (const { days, seasons, dates, years } of [
    ...rules.map(({ row }) => row),
    ...plans.map(({ written }) => written),
  ]) {
    if (days) period = commonPeriod(period, weekdays.length || 1);
    if (seasons || dates) period = commonPeriod(period, daysPerYear ?? 1);
    // Without seasons, a date comes only once.
    if (daysPerYear === undefined) for (const date of dates ?? []) lastDate = Math.max(lastDate, date);
    else if (years)
      for (const year of 'length' in years ? years : [years.atMost ?? (years.atLeast ?? 1) - 1])
        lastDate = Math.max(lastDate, year * daysPerYear);
  }
  for (const { until } of errands) lastDate = Math.max(lastDate, Math.ceil(until / minutesPerDay));
  if (lastDate > 0) return { settle: lastDate + period + REACH, period };

  // The first days differ from later ones until a row without an end has started: before that, the NPC is at home.
  const open = schedule.rules.filter(({ until }) => until < 0);
  const sure = open.filter(({ when }) => when === true).map((rule) => firstDay(rule, period));
  const latest = Math.max(0, ...open.map((rule) => firstDay(rule, period)).filter(Number.isFinite));
  return { settle: Math.min(latest, ...sure) + REACH, period };
}

/** The first day, from 0, on which a row applies; Infinity if there is none before `days`. */
export function firstDay(rule: Pick<Rule, 'days'>, days: number): number {
  if (!rule.days) return 0;
  for (let day = 0; day < Math.min(days, MOST_DAYS); day++) if (rule.days.latest(day) >= 0) return day;
  return Infinity;
}
