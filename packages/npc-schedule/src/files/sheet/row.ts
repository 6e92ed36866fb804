import type { Row } from '../../api/content';
import { type Source, setSource } from '../../content/sources';
import { ROW_FIELDS } from '../../content/values';
import type { FieldReader } from '../cells/field';
import { isBlank } from '../cells/text';
import { splitSpan } from '../cells/time';
import { type Findings, Refusal } from '../problems';
import type { Column } from './headings';
import type { SheetRecord } from './records';

/** What it takes to read the rows of one sheet. */
export interface Sheet {
  columns: Map<Column, number>;
  readField: FieldReader;
  findings: Findings;
}

/** A record's text in a column; empty if the cell is blank or missing. */
export function cellOf({ columns }: Sheet, { cells }: SheetRecord, column: Column): string {
  const position = columns.get(column);
  const text = position === undefined ? '' : (cells[position] ?? '');
  return isBlank(text) ? '' : text;
}

/** Reads a record as a row, reporting each bad cell. */
export function readRow(sheet: Sheet, record: SheetRecord): Row {
  const { columns, readField, findings } = sheet;
  const { line } = record;
  const sourceOfField = fieldSources(sheet, line);
  const start = findings.at(line, 1);

  const texts: Record<string, string> = {};
  for (const field of ROW_FIELDS) texts[field] = cellOf(sheet, record, field);
  const timed = texts.at === '' && columns.has('by') ? 'by' : 'at';
  const span = texts.until === '' ? splitSpan(texts[timed]) : undefined;
  if (span?.every((end) => typeof readField('at', end) === 'string')) [texts[timed], texts.until] = span;

  const row: Record<string, unknown> = {};
  for (const field of ROW_FIELDS) {
    const value = readField(field, texts[field]);
    if (value instanceof Refusal) findings.error(sourceOfField(field) ?? start, value.message, value.kind);
    else if (value !== undefined) row[field] = value;
  }

  const time = sourceOfField('at') ?? sourceOfField('by') ?? start;
  if (texts.at === '' && texts.by === '')
    findings.error(time, 'The row has no time. Give it an "at" or a "by".');
  if (texts.at !== '' && texts.by !== '')
    findings.error(time, 'The row has both an "at" and a "by". Keep one.');
  if (texts.go === '') findings.error(sourceOfField('go') ?? start, 'The row has no place to go to.');

  setSource(row, start, sourceOfField);
  return row as unknown as Row;
}

/** Apart from `readRow`, so that the function which a row keeps holds on to none of its text. */
export function fieldSources(
  { columns, findings }: Sheet,
  line: number,
): (field: string) => Source | undefined {
  return (field) => {
    const position = columns.get(field as Column);
    return position === undefined ? undefined : findings.at(line, position + 1);
  };
}
