import { element } from './dom';

/** A table of text. */
export function createTable(headings: string[], rows: string[][]): HTMLElement {
  const row = (tag: 'th' | 'td', cells: string[]): HTMLElement =>
    element('tr', {}, ...cells.map((cell) => element(tag, {}, cell)));
  const body = element('tbody', {}, ...rows.map((cells) => row('td', cells)));
  return element('table', {}, element('thead', {}, row('th', headings)), body);
}
