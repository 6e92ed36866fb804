import { sourceOf } from '../../content/sources';
import { isRecord } from '../../content/values';
import type { FieldReader } from '../cells/field';
import { tidy } from '../cells/text';
import { type Findings, Refusal } from '../problems';

const SPELLED = ['at', 'by', 'until', 'days', 'seasons', 'dates', 'when'] as const;

/** Rewrites a row's times, days and conditions in place, so that JSON allows the same spellings as a sheet. */
export function respell(row: unknown, readField: FieldReader, findings: Findings): void {
  if (!isRecord(row)) return;
  for (const field of SPELLED) {
    const text = textOf(row[field], field === 'days' || field === 'seasons');
    if (text === undefined) continue;
    const value = readField(field, tidy(text));
    if (value instanceof Refusal)
      findings.error(sourceOf(row, field) ?? findings.at(1, 1), value.message, value.kind);
    else if (value === undefined) delete row[field];
    else row[field] = value;
  }
}

function textOf(value: unknown, isList: boolean): string | undefined {
  if (value === null) return '';
  if (typeof value === 'string' || typeof value === 'number') return String(value);
  // An empty list means no day at all, which is for the lint to report.
  return isList && Array.isArray(value) && value.length > 0 && value.every((item) => typeof item === 'string')
    ? value.join(', ')
    : undefined;
}
