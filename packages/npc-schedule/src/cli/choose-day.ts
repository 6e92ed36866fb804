import { show } from '@tickwork/internal';
import type { Calendar } from '@tickwork/time-tracker';
import type { FactValue } from '../api/content';
import { unknownName } from '../content/suggest';
import { readFacts } from '../files/cells/facts';
import { readNames } from '../files/cells/names';
import { Refusal } from '../files/problems';
import { MOST_DAYS } from '../lint/span';
import type { DayOptions } from './arguments';
import { UsageError } from './outcome';

function accepted<Value>(value: Value | Refusal): Value {
  if (value instanceof Refusal) throw new UsageError(value.message);
  return value;
}

/** The first minute of the first day that fits the options. */
export function chooseDay(
  calendar: Calendar,
  { weekday = 'all', season = 'all', date, year = 1 }: DayOptions,
): number {
  const weekdays = accepted(readNames(weekday, calendar.weekdays, 'weekday'));
  const seasons = accepted(readNames(season, calendar.seasons, 'season'));
  if (year > 1 && calendar.daysPerYear === undefined)
    throw new UsageError('The calendar has no years. Use --date.');
  const first = (year - 1) * (calendar.daysPerYear ?? 0);
  for (let day = first; day < first + MOST_DAYS; day++) {
    const now = calendar.at(day * calendar.minutesPerDay);
    const named =
      (weekdays?.includes(now.weekday ?? '') ?? true) && (seasons?.includes(now.season ?? '') ?? true);
    if (named && now.day === (date ?? now.day)) return now.totalMinutes;
  }
  throw new UsageError('No day of the calendar has that weekday, season and date.');
}

/** The facts' first values, with those that the command line sets. */
export function chooseFacts(
  firsts: Record<string, FactValue>,
  conditions: string[],
): Record<string, FactValue> {
  const facts = new Map(Object.entries(firsts));
  for (const [name, value] of conditions.flatMap((text) => Object.entries(accepted(readFacts(text)) ?? {}))) {
    if (!facts.has(name)) throw new UsageError(unknownName('fact', name, facts.keys()));
    const type = typeof facts.get(name);
    if (typeof value !== type)
      throw new UsageError(`The fact "${name}" must be a ${type}, but is ${show(value)}.`);
    facts.set(name, value as FactValue);
  }
  return Object.fromEntries(facts);
}
