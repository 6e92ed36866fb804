import { type Calendar, createCalendar } from '@tickwork/time-tracker';
import type { Row } from '../api/content';
import type { FileProblem } from '../content/file-error';
import { createFieldReader } from './cells/field';
import { toText } from './decode';
import { checkOptions, type FileInput, type ReadOptions } from './options';
import { Findings } from './problems';
import { checkTitles, readBody } from './sheet/body';
import { findHeader, placeColumns } from './sheet/header';
import { groupByNpc } from './sheet/npc-names';

/** What {@link readScheduleCsv} takes. */
export interface ScheduleCsvOptions extends ReadOptions {
  /** Gives the weekdays, the seasons and the length of a day. Default: that of `createCalendar()`. */
  calendar?: Calendar;
}

/** A sheet that has been read. */
export interface ScheduleSheet {
  /** Each NPC's rows, in the order of the sheet. */
  schedules: Record<string, Row[]>;
  /** What was ignored or assumed. */
  warnings: FileProblem[];
}

/**
 * Reads timetables from a sheet, as a spreadsheet or a person saved it. Names of places and facts are checked later, by
 * `createNpcWorld` and the lint.
 *
 * @throws A {@link ScheduleFileError} with every error's line, column and cause.
 * @example
 * {@includeCode ../../examples/files-sheet.ts}
 */
export function readScheduleCsv(input: FileInput, options: ScheduleCsvOptions = {}): ScheduleSheet {
  checkOptions(options);
  const { calendar = createCalendar() } = options;
  if (typeof calendar?.daysIn !== 'function')
    throw new TypeError('calendar must come from createCalendar().');
  const findings = new Findings(options.file);
  const text = toText(input, options, findings);
  const header = findHeader(text, findings);
  const sheet = {
    columns: placeColumns(header, findings),
    readField: createFieldReader(calendar, options.timeFormat),
    findings,
  };
  checkTitles(text, header, sheet);
  const schedules = groupByNpc(readBody(text, header, sheet), findings);
  findings.finish();
  return { schedules, warnings: findings.warnings };
}
