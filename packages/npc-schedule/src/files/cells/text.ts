import { quote, Refusal } from '../problems';

const LONGEST = 1000;
const SPREADSHEET_ERROR = /^(#(N\/A|REF!|VALUE!|NAME\?|DIV\/0!|NUM!|NULL!|SPILL!|ERROR!|#{2,})|Err:\d{3})$/;

/** A cell without what cannot be seen in a spreadsheet: padding, odd spaces, line breaks and Excel's `="0630"` guard. */
export function tidy(cell: string): string {
  if (cell === '') return cell;
  return cell
    .replace(/[\u200b\u2060\ufeff\u00ad\u200e\u200f]/g, '')
    .replace(/[\s\0]+/g, ' ')
    .trim()
    .replace(/^="(.*)"$/, '$1');
}

/** A keyword or number in the form in which it is compared: lower case, with plain digits and dashes. */
export function plain(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\u2010-\u2015\u2212~〜]/g, '-');
}

/** Only the letters and digits of a name, so that spellings that look alike compare equal. */
export function fold(text: string): string {
  return plain(text).replace(/[^\p{L}\p{M}\p{N}]/gu, '');
}

/** Whether a tidy cell says nothing. People often put a dash or `n/a` in such a cell. */
export function isBlank(text: string): boolean {
  return text === '' || /^([-–—]+|n\/a)$/i.test(text);
}

/** Whether a cell sets no limit on days, seasons, dates or facts. */
export function meansAll(text: string): boolean {
  return /^(\*|always|daily|(all|any|every|each) ?(days?|seasons?|dates?|week|year( round)?)?|year[ -]round)\.?$/.test(
    plain(text),
  );
}

/** Refuses what no column can hold. */
export function damageIn(text: string): Refusal | undefined {
  if (text.length > LONGEST)
    return new Refusal(`${quote(text)} is longer than ${LONGEST} characters. Is a quote left open?`);
  if (SPREADSHEET_ERROR.test(text))
    return new Refusal(`${quote(text)} is a spreadsheet's error. Mend the cell and save again.`);
  return /\p{Cc}/u.test(text)
    ? new Refusal(`${quote(text)} holds a control character. Type it afresh.`)
    : undefined;
}

/** A number in decimal or exponent notation; undefined for any other text. */
export function toNumber(text: string): number | undefined {
  const digits = plain(text);
  if (!/^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/.test(digits)) return undefined;
  // Adding 0 turns -0 into 0.
  return Number.isFinite(Number(digits)) ? Number(digits) + 0 : undefined;
}
