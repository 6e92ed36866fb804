import { quote, Refusal } from '../problems';
import { meansAll, plain } from './text';

/** Reads days of the season, such as `1, 8-10, 21st`, in rising order; undefined for all. */
export function readDates(text: string, longestSeason: number): number[] | undefined | Refusal {
  if (meansAll(text)) return undefined;
  const malformed = new Refusal(`${quote(text)} is not a list of days of the season. Write it as 1, 8-10.`);
  const pieces = plain(text)
    .replace(/(\d)(st|nd|rd|th|\.0)\b/g, '$1')
    .replace(/ ?(-|\.\.) ?| to /g, '-')
    .split(/ and |[,;|&+ ]/)
    .filter((piece) => piece !== '');

  const dates = new Set<number>();
  for (const piece of pieces) {
    const range = /^(\d{1,6})(?:-(\d{1,6}))?$/.exec(piece);
    if (!range) return malformed;
    const [from, to] = [Number(range[1]), Number(range[2] ?? range[1])];
    if (from > to) return new Refusal(`${quote(piece)} runs backward. Write two ranges, as in 27-28, 1-2.`);
    if (from < 1 || to > longestSeason)
      return new Refusal(`${quote(piece)} is outside the season, whose days run from 1 to ${longestSeason}.`);
    for (let date = from; date <= to; date++) dates.add(date);
  }
  return dates.size === 0 ? malformed : [...dates].sort((a, b) => a - b);
}
