import { ROW_FIELDS } from '../../content/values';
import { damageIn, isBlank } from '../cells/text';
import { quote } from '../problems';
import type { Header } from './header';
import { headingKey } from './headings';
import type { Mention, OwnedRow } from './npc-names';
import { isPlanLine, type Line, readPlanFields } from './plans';
import { eachRecord, type SheetRecord } from './records';
import { cellOf, readRow, type Sheet } from './row';

const COMMENT = /^(#(?![A-Z/0]+[!?]?$|\d|#+$)|\/\/) ?/;

/** Reads the rows below the header, each with its NPC. */
export function readBody(text: string, header: Header, sheet: Sheet): OwnedRow<Line>[] {
  const { findings, columns } = sheet;
  const nameColumn = (columns.get('npc') ?? 0) + 1;
  const rows: OwnedRow<Line>[] = [];
  /** Names that stand alone on a line, until a row follows. */
  const unused = new Set<Mention>();
  const strays = new Set<number>();
  let owner: Mention | undefined;
  let [plan, isHeaded] = ['', false];

  const visit = (record: SheetRecord): void => {
    const { line, cells, badQuote } = record;
    if (badQuote === undefined && cells.every(isBlank)) return;
    const name = cellOf(sheet, record, 'npc');
    const source = findings.at(line, nameColumn);
    const named = name === '' ? undefined : { name, source };

    if (badQuote !== undefined) {
      findings.error(
        findings.at(line, badQuote + 1),
        'The quotes of this cell do not pair up. Close it, and double any quote inside it.',
      );
      owner = named ?? owner;
    } else if (COMMENT.test(cells[0])) {
      if (!isTimed(sheet, record)) return;
      findings.warn(findings.at(line, 1), 'The row is commented out, and is ignored.');
      // The rows below may still rely on its name.
      const hidden = name.replace(COMMENT, '');
      if (hidden !== '') owner = { name: hidden, source };
    } else if (/^(grand |sub)?totals?:?$/i.test(name || cells[0]) && !isTimed(sheet, record)) {
      findings.warn(source, 'The row of totals is ignored.');
    } else if (isTimed(sheet, record) || !repeatsHeader(record, header, sheet)) {
      const damage = damageIn(name);
      if (damage) findings.error(source, damage.message);
      const isSameNpc = !named || named.name === owner?.name;
      owner = named ?? owner;
      reportStrays(record, header, sheet, strays);
      const ownPlan = cellOf(sheet, record, 'plan');
      // An empty cell goes on with the plan above, unless the line names its NPC afresh and that plan had no line of its own.
      if (ownPlan !== '' || (named && !(isHeaded && isSameNpc)))
        [plan, isHeaded] = [ownPlan, isHeaded && ownPlan === plan && isSameNpc];
      const heads = isPlanLine(sheet, record);
      if (heads) [plan, isHeaded] = [ownPlan, true];
      if (!heads && ROW_FIELDS.every((field) => cellOf(sheet, record, field) === '')) {
        if (named) unused.add(named);
        return;
      }
      const row = {
        plan,
        fields: readPlanFields(sheet, record, heads),
        row: heads ? undefined : readRow(sheet, record),
      };
      if (!owner) findings.error(source, 'The row has no NPC, and no row above it names one.');
      else rows.push({ owner, row });
    }
  };
  eachRecord(text.slice(header.offset), header.delimiter, header.line, (record) => {
    if (record.line > header.line || record.badQuote !== undefined) visit(record);
    return true;
  });

  const scheduled = new Set(rows.map((row) => row.owner.name));
  for (const { name, source } of unused)
    if (!scheduled.has(name)) findings.warn(source, `${quote(name)} has no rows, and is ignored.`);
  if (rows.length === 0)
    findings.warn(findings.at(header.line, 1), 'The sheet has no rows below its header.');
  return rows;
}

/** Refuses rows of the timetable that stand among the titles, as sorting a sheet with its header leaves them. */
export function checkTitles(text: string, header: Header, sheet: Sheet): void {
  eachRecord(text.slice(0, header.offset), header.delimiter, 1, (record) => {
    if (isTimed(sheet, record) && cellOf(sheet, record, 'go') !== '' && !COMMENT.test(record.cells[0]))
      sheet.findings.error(
        sheet.findings.at(record.line, 1),
        `The row stands above the header on line ${header.line}. Move it below.`,
      );
    return true;
  });
}

function isTimed(sheet: Sheet, record: SheetRecord): boolean {
  return (['at', 'by'] as const).some(
    (field) => typeof sheet.readField(field, cellOf(sheet, record, field)) === 'string',
  );
}

function repeatsHeader({ cells }: SheetRecord, header: Header, { columns }: Sheet): boolean {
  for (const i of columns.values())
    if (headingKey(cells[i] ?? '') !== headingKey(header.cells[i])) return false;
  return true;
}

/** Reports values with no heading: beyond the header they mean that the row has slipped. */
function reportStrays(
  { cells, line }: SheetRecord,
  header: Header,
  { findings }: Sheet,
  warned: Set<number>,
): void {
  for (const [i, cell] of cells.entries()) {
    if (header.cells[i] || isBlank(cell) || warned.has(i)) continue;
    const source = findings.at(line, i + 1);
    if (i >= header.cells.length) {
      findings.error(
        source,
        `${quote(cell)} lies beyond the last column. Put quotes around a cell that holds ${quote(header.delimiter)}.`,
      );
      return;
    }
    warned.add(i);
    findings.warn(source, `The column that holds ${quote(cell)} has no heading, and is ignored.`);
  }
}
