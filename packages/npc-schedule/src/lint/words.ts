import { show } from '@tickwork/internal';
import type { Calendar } from '@tickwork/time-tracker';
import { sourceOf } from '../content/sources';
import type { Rule } from '../timetable/rule';
import { type Case, type Domains, OF } from './cases';

/** Such as `monday, spring 3`. */
export function dayInWords(calendar: Calendar, minutes: number): string {
  const { weekday, season = 'day', day, year } = calendar.at(minutes);
  return `${weekday === undefined ? '' : `${weekday}, `}${season} ${day}${year > 1 ? ` of year ${year}` : ''}`;
}

/** Such as ` when rain = true`; empty if all facts have their first values. */
export function caseInWords(facts: Case, domains: Domains): string {
  const changed = [...facts].filter(([name, [value]]) => value !== domains.get(name)?.[0]);
  return changed.length === 0
    ? ''
    : ` when ${changed.map(([name, [value]]) => `${name.replace(OF, "'s ")} = ${show(value)}`).join(' and ')}`;
}

/** A row by its line if it came from a file, else by its number. */
export function rowInWords({ row, index, extras }: Rule, plan?: string): string {
  if (extras?.errand !== undefined) return `festival "${extras.errand}"`;
  const source = sourceOf(row);
  if (!source) return `${plan === undefined ? '' : `plan "${plan}", `}row ${index + 1}`;
  return source.file === undefined ? `line ${source.line}` : `${source.file}:${source.line}`;
}
