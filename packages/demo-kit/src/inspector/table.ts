import { element } from '../ui/dom';
import type { Widget } from './inspector';

/** A table that shows what `read` returns. */
export function createTable(headings: string[], read: () => (string | number)[][]): Widget {
  const row = (tag: 'th' | 'td', cells: (string | number)[]): HTMLElement =>
    element('tr', {}, ...cells.map((cell) => element(tag, {}, String(cell))));
  const body = element('tbody');
  let shown = '';
  return {
    element: element('table', {}, element('thead', {}, row('th', headings)), body),
    refresh() {
      const rows = read();
      const key = JSON.stringify(rows);
      if (key !== shown) body.replaceChildren(...rows.map((cells) => row('td', cells)));
      shown = key;
    },
  };
}
