import type { Calendar } from '@tickwork/time-tracker';
import type { PlanRow } from '../../api/plans';
import { copyData } from '../../content/values';
import type { TimeFormat } from '../options';
import { quote, Refusal } from '../problems';
import { readDates } from './dates';
import { readChance, readData, readRadius, readYears } from './extras';
import { readFacts } from './facts';
import { readNames } from './names';
import { damageIn, fold, isBlank, toNumber } from './text';
import { readTime } from './time';

/** What a cell can hold, of a row or a plan. */
export type Field = keyof PlanRow | 'chance' | 'plan' | 'use';

/** Reads a tidy text as a field; undefined if the field is to be left out. */
export type FieldReader = (field: Field, text: string) => PlanRow[keyof PlanRow] | Refusal;

/** Makes the reader for one file. */
export function createFieldReader(calendar: Calendar, format: TimeFormat | undefined): FieldReader {
  const { seasons } = calendar;
  // Without seasons, a date is a day of the whole game.
  const longestSeason = Math.max(...seasons.map((season) => calendar.daysIn(season)), 0) || 10_000;

  const read: FieldReader = (field, text) => {
    switch (field) {
      case 'at':
      case 'by':
      case 'until':
        return readTime(text, calendar, format);
      case 'go':
        return fold(text) === 'offstage' ? 'offstage' : text;
      case 'years':
        return readYears(text);
      case 'roam':
        return readRadius(text);
      case 'data':
        return readData(text);
      case 'chance':
        return readChance(text);
      case 'do':
      case 'plan':
      case 'use':
        return text;
      case 'days':
        return readNames(text, calendar.weekdays, 'weekday');
      case 'seasons':
        return readNames(text, seasons, 'season');
      case 'dates':
        return readDates(text, longestSeason);
      case 'when':
        return readFacts(text);
      case 'priority':
        return readPriority(text);
    }
  };

  // A sheet repeats a few spellings many times.
  const seen = new Map<string, ReturnType<FieldReader>>();
  return (field, text) => {
    if (isBlank(text)) return undefined;
    const key = `${field} ${text}`;
    if (!seen.has(key)) seen.set(key, damageIn(text) ?? read(field, text));
    const value = seen.get(key);
    if (typeof value !== 'object' || value instanceof Refusal) return value;
    return Array.isArray(value) ? value.slice() : copyData(value);
  };
}

function readPriority(text: string): number | Refusal {
  if (/^[+-]?[1-9]\d{0,2}[.,]\d{3}$/.test(text))
    return new Refusal(
      `The priority ${quote(text)} is ambiguous: the mark could set off thousands or decimals. Leave it out.`,
    );
  return toNumber(text.replace(',', '.')) ?? new Refusal(`The priority ${quote(text)} is not a number.`);
}
