import { hint } from '../hint';
import { quote, Refusal } from '../problems';
import { fold, meansAll, plain } from './text';

const WEEKEND = ['saturday', 'sunday'];
const WORKDAYS = ['monday', 'tuesday', 'wednesday', 'thursday', 'friday'];
/** Each holds only in a calendar that has all the names that it stands for. */
const ALIASES = new Map([
  ['weekend', WEEKEND],
  ['weekday', WORKDAYS],
  ['workday', WORKDAYS],
  ['fall', ['autumn']],
  ['autumn', ['fall']],
]);
const EXCEPT = /^(?:(.*?),? )?(?:except|but not|but|not) (.+)$/;

/**
 * Reads a list of weekdays or seasons, such as `Mon-Wed, Fri` or `all except winter`.
 *
 * @returns Names from `known`, in its order; undefined if that is all of them.
 */
export function readNames(
  text: string,
  known: readonly string[],
  noun: string,
): string[] | undefined | Refusal {
  const exact = known.find((name) => plain(name) === plain(text));
  if (exact !== undefined) return [exact];
  if (meansAll(text)) return undefined;
  if (known.length === 0) return new Refusal(`${quote(text)} cannot apply: the calendar has no ${noun}s.`);

  const [, wanted = 'all', unwanted] = EXCEPT.exec(plain(text)) ?? ['', plain(text)];
  const included = readList(wanted, known, noun);
  if (included instanceof Refusal) return included;
  const excluded = unwanted === undefined ? [] : readList(unwanted, known, noun);
  if (excluded instanceof Refusal) return excluded;

  const names = known.filter((name) => included.includes(name) && !excluded.includes(name));
  if (names.length === 0)
    return new Refusal(`${quote(text)} leaves no ${noun}. Leave the cell empty for all.`);
  return names.length === known.length ? undefined : names;
}

function readList(text: string, known: readonly string[], noun: string): readonly string[] | Refusal {
  if (meansAll(text)) return known;
  const names: string[] = [];
  for (const piece of text.split(/[,;/|&+、]| and | or /).map((part) => part.trim())) {
    // Names may hold spaces and dashes themselves, so the whole piece is tried first.
    const whole = piece === '' ? [] : readRange(piece, known, noun);
    const parts =
      whole instanceof Refusal
        ? piece
            .replace(/ ?- ?| (to|through|thru) /g, '-')
            .split(' ')
            .map((word) => readRange(word, known, noun))
        : [whole];
    for (const part of parts) {
      if (part instanceof Refusal) return part;
      names.push(...part);
    }
  }
  return names;
}

function readRange(text: string, known: readonly string[], noun: string): string[] | Refusal {
  const ends = text.split(/ ?(?:-|\.{2,}) ?| (?:to|through|thru) /);
  if (ends.length === 1 || known.some((name) => fold(name) === fold(text)))
    return readName(text, known, noun);
  if (ends.length > 2 || ends.includes(''))
    return new Refusal(`${quote(text)} is not a range. Write two ends with a dash, or a list with commas.`);
  const [first, last] = ends.map((end) => readName(end, known, noun));
  if (first instanceof Refusal) return first;
  if (last instanceof Refusal) return last;
  const [from, to] = [known.indexOf(first[0]), known.indexOf(last[last.length - 1])];
  return from <= to ? known.slice(from, to + 1) : [...known.slice(from), ...known.slice(0, to + 1)];
}

function readName(text: string, known: readonly string[], noun: string): string[] | Refusal {
  const word = fold(text);
  const named = (folded: string): string | undefined => known.find((name) => fold(name) === folded);
  const singular = word.length > 3 ? word.replace(/s$/, '') : word;

  const exact = named(word) ?? named(singular);
  if (exact !== undefined) return [exact];
  const group = ALIASES.get(singular)?.map(named);
  if (group?.every((name) => name !== undefined)) return group;

  const begun = /^\p{L}/u.test(word) ? known.filter((name) => fold(name).startsWith(singular)) : [];
  if (begun.length === 1) return begun;
  if (begun.length > 1) return new Refusal(`${quote(text)} is ambiguous: it could be ${begun.join(' or ')}.`);
  const help = hint(text, known) || ` The calendar has ${known.join(', ')}.`;
  return new Refusal(`${quote(text)} is not a ${noun}.${help}`, 'unknown-name');
}
