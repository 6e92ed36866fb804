// A sheet's plans. A plan's conditions stand on a line of its own, with no time and no place; failing that, they are those
// that all its rows repeat.
import type { Row } from '../../api/content';
import type { Plan } from '../../api/plans';
import { keepSource, type Source, setSource, sourceOf } from '../../content/sources';
import { type Findings, quote, Refusal } from '../problems';
import type { SheetRecord } from './records';
import { cellOf, fieldSources, type Sheet } from './row';

const CONDITIONS = ['days', 'seasons', 'dates', 'years', 'when'] as const;

/** One line of a sheet. */
export interface Line {
  /** Empty for none. */
  plan: string;
  /** What it says of its plan. */
  fields: Omit<Plan, 'name' | 'rows'>;
  /** Undefined on a plan's own line. */
  row: Row | undefined;
}

/** Whether a record is a plan's own line. */
export function isPlanLine(sheet: Sheet, record: SheetRecord): boolean {
  const has = (...columns: Parameters<typeof cellOf>[2][]): boolean =>
    columns.some((column) => cellOf(sheet, record, column) !== '');
  return has('plan', 'use') && !has('at', 'by', 'until', 'go', 'do', 'roam', 'priority', 'data');
}

/** Reads what a record says of its plan. */
export function readPlanFields(sheet: Sheet, record: SheetRecord, isOwnLine: boolean): Line['fields'] {
  const { readField, findings } = sheet;
  const [start, sourceOfField] = [findings.at(record.line, 1), fieldSources(sheet, record.line)];
  const fields: Record<string, unknown> = {};
  for (const field of [...(isOwnLine ? CONDITIONS : []), 'chance', 'use'] as const) {
    const value = readField(field, cellOf(sheet, record, field));
    if (value instanceof Refusal) findings.error(sourceOfField(field) ?? start, value.message, value.kind);
    else if (value !== undefined) fields[field] = value;
  }
  setSource(fields, start, sourceOfField);
  return fields;
}

/** Sorts one NPC's lines into its schedule and its plans, in the order of their first lines. */
export function gatherPlans(
  lines: Line[],
  findings: Findings,
): { schedule: Row[]; plans: (Plan | string)[] } {
  const schedule = keepSource(lines, [] as Row[]);
  const groups = new Map<string | Line, Line[]>();
  for (const line of lines) {
    const { plan, fields, row } = line;
    if (plan !== '' || !row) {
      if (!groups.get(plan || line)?.push(line)) groups.set(plan || line, [line]);
      continue;
    }
    schedule.push(row);
    for (const field of Object.keys(fields))
      findings.warn(
        at(fields, field),
        `Only a plan has a "${field}", so it is ignored. Name one in the column "plan".`,
      );
  }
  const starts = [...groups.values()].map(([{ fields }]) => at(fields));
  const plans = [...groups.values()].map((group) => toPlan(group, findings));
  // The name of a shared plan is a string, which cannot carry its own source.
  if (plans.length > 0) setSource(plans, starts[0], (index) => starts[Number(index)]);
  return { schedule, plans };
}

function at(fields: object, field?: string): Source {
  return sourceOf(fields, field) as Source;
}

function toPlan(lines: Line[], findings: Findings): Plan | string {
  const heads = lines.filter(({ row }) => !row);
  const rows = lines.flatMap(({ row }) => row ?? []);
  const { plan, fields: first } = heads[0] ?? lines[0];
  if (plan === '' && Object.keys(first).length === 1) return first.use ?? '';
  const name = plan || (first.use ?? '');
  for (const { fields } of heads.slice(1))
    findings.error(
      at(fields),
      `The plan ${quote(name)} already starts on line ${at(first).line}. Rename one.`,
    );

  const whole: Record<string, unknown> = { name, ...first };
  for (const { fields, row } of lines) {
    if (row && fields.use !== undefined)
      findings.error(
        at(fields, 'use'),
        'A plan that has "use" has no rows. Leave out the time and the place.',
      );
    whole.chance ??= fields.chance;
    if (row && (fields.chance ?? whole.chance) !== whole.chance)
      findings.error(at(fields, 'chance'), `The plan ${quote(name)} already has the chance ${whole.chance}.`);
  }
  if (whole.chance === undefined) delete whole.chance;
  for (const field of heads.length > 0 ? [] : CONDITIONS) {
    const texts = new Set(rows.map((row) => JSON.stringify(row[field])));
    if (texts.size > 1 && rows.slice(1).every((row) => row[field] === undefined))
      findings.warn(
        at(rows[0], field),
        `"${field}" limits only this row, since the other rows of ${quote(name)} lack it. For the whole plan, put it on a line with no time.`,
      );
    if (texts.size > 1 || rows[0][field] === undefined) continue;
    whole[field] = rows[0][field];
    for (const row of rows) delete row[field];
  }
  if (whole.use === undefined || rows.length > 0) whole.rows = rows;
  return keepSource(first, whole as unknown as Plan);
}
