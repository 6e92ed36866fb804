import { show } from '@tickwork/internal';
import { type Calendar, createCalendar } from '@tickwork/time-tracker';
import type { Row } from '../api/content';
import type { Plan } from '../api/plans';
import type { FileProblem } from '../content/file-error';
import { keepSource, plansOfRows } from '../content/sources';
import { parseRowTime } from '../content/values';
import { createFieldReader } from './cells/field';
import { toText } from './decode';
import { warnOfDoubts } from './doubts';
import { checkOptions, type FileInput, type ReadOptions } from './options';
import { Findings } from './problems';
import { checkTitles, readBody } from './sheet/body';
import { findHeader, placeColumns } from './sheet/header';
import { readMapping } from './sheet/headings';
import { groupByNpc } from './sheet/npc-names';
import { gatherPlans } from './sheet/plans';

/** The name in a sheet under which shared plans stand. */
const EVERYONE = '*';

/** What a column of a sheet can hold. */
export type SheetColumn = keyof Row | 'npc' | 'plan' | 'chance' | 'use';

/** What {@link readScheduleCsv} takes. */
export interface ScheduleCsvOptions extends ReadOptions {
  /** Gives the weekdays, the seasons and the length of a day. Default: that of `createCalendar()`. */
  calendar?: Calendar;
  /** What further headings mean, such as `{ Figur: 'npc' }`; null to ignore one. These outrank the usual headings. */
  columns?: Record<string, SheetColumn | null>;
  /** The world's, so that the reader can warn of a plan's row after midnight that will be read as that morning. */
  dayStarts?: string;
}

/** A sheet that has been read. */
export interface ScheduleSheet {
  /** Each NPC's rows outside plans, in the order of the sheet. `addSchedules` brings the NPC's `plans` along with them. */
  schedules: Record<string, Row[]>;
  /** The plans of each NPC that has any, if one does. */
  plans?: Record<string, (Plan | string)[]>;
  /** The plans of the NPC `*`, if there are any, for the world's `plans` option. */
  sharedPlans?: Record<string, Omit<Plan, 'name'>>;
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
  const { dayStarts } = options;
  if (dayStarts !== undefined && parseRowTime(dayStarts, calendar) === undefined)
    throw new RangeError(`dayStarts must be a time such as "06:00", but is ${show(dayStarts)}.`);
  const mapping = readMapping(options.columns);
  const findings = new Findings(options.file);
  const text = toText(input, options, findings);
  const header = findHeader(text, mapping, findings);
  const sheet = {
    columns: placeColumns(header, mapping, findings),
    readField: createFieldReader(calendar, options.timeFormat),
    findings,
  };
  checkTitles(text, header, sheet);
  const routines = Object.entries(groupByNpc(readBody(text, header, sheet), findings)).map(
    ([npc, lines]) => ({ npc, ...gatherPlans(lines, findings) }),
  );
  for (const routine of routines) {
    if (findings.errors.length === 0) warnOfDoubts(routine, calendar, dayStarts, findings);
    if (routine.plans.length > 0) plansOfRows.set(routine.schedule, routine.plans);
  }
  findings.finish();

  const shared = routines.find(({ npc, schedule }) => npc === EVERYONE && schedule.length === 0);
  const own = routines.filter((routine) => routine !== shared);
  const planned = own.filter(({ plans }) => plans.length > 0);
  const sharedPlans = shared?.plans.flatMap((plan) => {
    if (typeof plan === 'string') return [];
    const { name, ...body } = plan;
    return [[name, keepSource(plan, body)] as const];
  });
  return {
    schedules: Object.fromEntries(own.map(({ npc, schedule }) => [npc, schedule])),
    ...(planned.length > 0 && { plans: Object.fromEntries(planned.map(({ npc, plans }) => [npc, plans])) }),
    ...(sharedPlans && { sharedPlans: Object.fromEntries(sharedPlans) }),
    warnings: findings.warnings,
  };
}
