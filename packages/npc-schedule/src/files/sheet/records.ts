import Papa from 'papaparse';
import { tidy } from '../cells/text';

/** One row of a sheet, as text. */
export interface SheetRecord {
  /** The line on which it starts. */
  line: number;
  cells: string[];
  /** The position, from 0, of a cell whose quotes do not pair up. */
  badQuote?: number;
}

/** Passes each row of `text` to `visit`, until that returns false. */
export function eachRecord(
  text: string,
  delimiter: string,
  firstLine: number,
  visit: (record: SheetRecord) => boolean,
): void {
  // Papa Parse honours a quote only right after the delimiter, but people type a space there.
  const padded = new RegExp(`(^|[\\n${delimiter}]) *("[^"]*(?:""[^"]*)*")`, 'g');
  const source = text.replace(padded, '$1$2');
  let [line, offset] = [firstLine, 0];

  Papa.parse<string[]>(source, {
    delimiter,
    newline: '\n',
    // The fast mode splits the whole text at once, even when only one row is wanted.
    fastMode: false,
    step({ data, errors, meta }, parser) {
      const record: SheetRecord = { line, cells: data.map(tidy) };
      if (errors.length > 0) {
        const before = source.slice(offset, (errors[0].index ?? offset + 1) - 1);
        record.badQuote = before.replace(/"[^"]*"/g, '').split(delimiter).length - 1;
      }
      for (; offset < meta.cursor; offset++) if (source[offset] === '\n') line++;
      if (!visit(record)) parser.abort();
    },
  });
}
