import { suggest } from '../../content/suggest';
import { hint } from '../hint';
import { type Findings, quote } from '../problems';
import {
  COLUMNS,
  type Column,
  columnsOf,
  FURTHER_COLUMNS,
  headingKey,
  isRemark,
  type Mapping,
} from './headings';
import { eachRecord } from './records';

/** A sheet's header row. */
export interface Header {
  line: number;
  /** Where it starts in the text. */
  offset: number;
  delimiter: string;
  cells: string[];
}

const DELIMITERS = [',', ';', '\t', '|'];
const SEARCHED_LINES = 100;
const LONGEST_HEADER = 20_000;
const NEEDED: [Column[], string][] = [
  [['npc'], '"npc"'],
  [['at', 'by'], '"at" or "by"'],
  [['go'], '"go"'],
];

/** Finds the first line that, under some delimiter, names the columns that a schedule needs. */
export function findHeader(text: string, mapping: Mapping, findings: Findings): Header {
  let nearest: { header: Header; known: number; missing: string[] } | undefined;
  let [line, searched] = [0, 0];
  for (let offset = 0, end = 0; offset < text.length && searched < SEARCHED_LINES; offset = end + 1) {
    end = text.indexOf('\n', offset);
    if (end < 0) end = text.length;
    line++;
    if (!/[^\s,;|]/.test(text.slice(offset, end))) continue;
    searched++;
    for (const delimiter of DELIMITERS) {
      const header: Header = { line, offset, delimiter, cells: [] };
      eachRecord(text.slice(offset, offset + LONGEST_HEADER), delimiter, line, ({ cells }) => {
        header.cells = cells;
        return false;
      });
      const columns = new Set(columnsOf(header.cells, mapping));
      columns.delete(undefined);
      const missing = NEEDED.filter(([any]) => !any.some((column) => columns.has(column))).map(
        ([, name]) => name,
      );
      if (missing.length === 0 && end - offset > LONGEST_HEADER)
        throw findings.unreadable(
          `The header is longer than ${LONGEST_HEADER} characters. Remove the columns that are not used.`,
          findings.at(line, 1),
        );
      if (missing.length === 0) return header;
      if (columns.size > (nearest?.known ?? 1)) nearest = { header, known: columns.size, missing };
    }
  }
  if (!nearest)
    throw findings.unreadable(
      `No header was found in the first ${SEARCHED_LINES} lines. A sheet needs a row such as npc,at,go,do, with commas, semicolons or tabs.`,
    );
  throw findings.unreadable(
    `The header has no column ${nearest.missing.join(', and none ')}. Its headings are ${nearest.header.cells.slice(0, 20).map(quote).join(', ')}.`,
    findings.at(nearest.header.line, 1),
  );
}

/** The position, from 0, of each column. Reports headings that are doubled, misspelt or unknown. */
export function placeColumns(
  { cells, line }: Header,
  mapping: Mapping,
  findings: Findings,
): Map<Column, number> {
  const columns = columnsOf(cells, mapping);
  const positions = new Map<Column, number>();
  for (const [i, column] of columns.entries()) {
    const source = findings.at(line, i + 1);
    if (column === undefined) {
      if (cells[i] === '' || isRemark(cells[i]) || mapping.has(headingKey(cells[i]) || cells[i])) continue;
      // A misspelt heading would quietly drop a whole column of limits.
      const absent = [...COLUMNS].filter(([key, each]) => key.length > 3 && !columns.includes(each));
      const meant = suggest(
        headingKey(cells[i]),
        absent.map(([key]) => key),
      );
      if (meant === undefined)
        findings.warn(
          source,
          `The column ${quote(cells[i])} is not known, and is ignored.${FURTHER_COLUMNS.has(headingKey(cells[i])) ? '' : hint(headingKey(cells[i]), ['plan', 'chance', 'years', 'roam'])}`,
        );
      else
        findings.error(
          source,
          `The column ${quote(cells[i])} is not known. Did you mean "${meant}"? To have it ignored, start its heading with #.`,
          'unknown-name',
        );
    } else if (!positions.has(column)) {
      positions.set(column, i);
    } else {
      const first = cells[columns.indexOf(column)];
      findings.error(
        source,
        `${quote(first)} and ${quote(cells[i])} both name the column "${column}". To have one ignored, start its heading with #.`,
      );
    }
  }
  return positions;
}
