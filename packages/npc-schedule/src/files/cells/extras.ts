import JSON5 from 'json5';
import type { RowData, Years } from '../../api/content';
import { LAST_YEAR } from '../../content/check-rows';
import { quote, Refusal } from '../problems';
import { readDates } from './dates';
import { meansAll, plain, toNumber } from './text';

/** Reads years, such as `1, 3-4` or `2+`; undefined for all. */
export function readYears(text: string): Years | undefined | Refusal {
  if (meansAll(text) || /^(all|any|every) years?$/i.test(text)) return undefined;
  const bare = plain(text)
    .replace(/years? ?/g, '')
    .trim();
  const [, from, onward] = /^(?:(?:>=|≥|from) ?(\d+)|(\d+) ?(?:\+|-|on))$/.exec(bare) ?? [];
  const [, upTo] = /^(?:<=|≤|up to|until) ?(\d+)$/.exec(bare) ?? [];
  const years = readDates(from ?? onward ?? upTo ?? bare, LAST_YEAR);
  if (!Array.isArray(years))
    return new Refusal(
      `${quote(text)} is not a list of years from 1 to ${LAST_YEAR}. Write it as 1, 3-4 or 2+.`,
    );
  return (from ?? onward) ? { atLeast: years[0] } : upTo ? { atMost: years[0] } : years;
}

/** Reads a chance, such as `0.25` or `25%`. */
export function readChance(text: string): number | Refusal {
  const [, digits, percent] = /^(.*?) ?(%?)$/.exec(plain(text).replace(',', '.')) ?? [];
  const chance = (toNumber(digits) ?? -1) / (percent ? 100 : 1);
  return chance >= 0 && chance <= 1
    ? chance
    : new Refusal(`${quote(text)} is not a chance. Write it as 0.25 or 25%.`);
}

/** Reads a radius, such as `2.5` or `3 m`. */
export function readRadius(text: string): number | Refusal {
  const metres = toNumber(plain(text).replace(',', '.').replace(/ ?m$/, '')) ?? -1;
  return metres >= 0
    ? metres
    : new Refusal(`${quote(text)} is not a distance to roam. Write it in metres, as 3.`);
}

/** Reads a row's data: JSON5 if it starts with a brace, and otherwise the text itself. */
export function readData(text: string): RowData | Refusal {
  try {
    return text.startsWith('{') ? JSON5.parse(text) : text;
  } catch (error) {
    return new Refusal(
      `${quote(text)} starts with a brace, but is not JSON: ${(error as Error).message.replace(/^JSON5: /, '')}.`,
    );
  }
}
