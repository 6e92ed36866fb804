// Warnings about rows that are valid, but will not do what their order suggests.
import type { Calendar } from '@tickwork/time-tracker';
import type { PlanRow, Routine } from '../api/plans';
import { sourceOf } from '../content/sources';
import { isFactValue, parseRowTime, plansIn } from '../content/values';
import type { Findings } from './problems';

/** Parts of the day: night lasts until the first, and evening starts at the second. */
const [NIGHT_ENDS, EVENING_STARTS] = [1 / 4, 2 / 3];
/** How many rows of a higher priority are compared with all the others, so that a huge sheet is still read quickly. */
const MOST_COMPARED = 200;

/** Warns about one NPC's sound rows. Without `dayStarts`, it is not known how a plan's small hours will be read. */
export function warnOfDoubts(
  routine: Routine,
  calendar: Calendar,
  dayStarts: string | undefined,
  findings: Findings,
): void {
  const start = parseRowTime(dayStarts, calendar);
  const { schedule = [] } = routine;
  warnOfNights(schedule, calendar, findings);
  warnOfPriorities(schedule, calendar, 0, findings);
  for (const plan of plansIn(routine)) {
    const rows = typeof plan === 'string' ? [] : (plan.rows ?? []);
    if (start !== undefined) warnOfNights(rows, calendar, findings, start);
    warnOfPriorities(rows, calendar, start ?? 0, findings);
  }
}

const timeOf = (row: PlanRow, calendar: Calendar): number => parseRowTime(row.at ?? row.by, calendar) ?? 0;

/** False only if two rows plainly never apply together. */
function mayMeet(a: PlanRow, b: PlanRow): boolean {
  const overlap = (one: unknown, other: unknown): boolean =>
    !Array.isArray(one) || !Array.isArray(other) || one.some((each) => other.includes(each));
  const wanted = new Map(Object.entries(b.when ?? {}));
  return (
    (['days', 'seasons', 'dates', 'years'] as const).every((field) => overlap(a[field], b[field])) &&
    Object.entries(a.when ?? {}).every(
      ([name, value]) => !isFactValue(value) || !isFactValue(wanted.get(name)) || wanted.get(name) === value,
    )
  );
}

function warnOfNights(
  rows: readonly PlanRow[],
  calendar: Calendar,
  findings: Findings,
  planStarts?: number,
): void {
  const { minutesPerDay, hoursPerDay } = calendar;
  const limitsOf = ({ days, seasons, dates, years }: PlanRow): string =>
    JSON.stringify({ days, seasons, dates, years });
  let evening: PlanRow | undefined;
  for (const row of rows) {
    const time = timeOf(row, calendar);
    if (time >= NIGHT_ENDS * minutesPerDay) {
      evening = time >= EVENING_STARTS * minutesPerDay ? row : undefined;
      continue;
    }
    // A row of every day is the same either way, and one for other days starts a new day.
    const isMisread = planStarts === undefined ? limitsOf(row) !== '{}' : time >= planStarts;
    const field = row.at === undefined ? 'by' : 'at';
    const source = sourceOf(row, field);
    if (!evening || !isMisread || !source || limitsOf(row) !== limitsOf(evening) || !mayMeet(row, evening))
      continue;
    const late = row[field]?.replace(/^\d+/, (hour) => String(Number(hour) + hoursPerDay));
    const fix = planStarts === undefined ? `write ${late}` : 'set a later "dayStarts"';
    findings.warn(
      source,
      `${row[field]} follows an evening's row, but is read as the morning before it. For that night, ${fix}; otherwise move the row up.`,
    );
  }
}

function warnOfPriorities(
  rows: readonly PlanRow[],
  calendar: Calendar,
  dayStarts: number,
  findings: Findings,
): void {
  if (rows.every(({ priority }) => priority === undefined)) return;
  const open = rows
    .filter(({ until }) => until === undefined)
    .map((row) => {
      const time = timeOf(row, calendar);
      return {
        row,
        priority: row.priority ?? 0,
        time: time < dayStarts ? time + calendar.minutesPerDay : time,
      };
    })
    .sort((a, b) => a.time - b.time || b.priority - a.priority);
  const lowest = open.reduce((least, { priority }) => Math.min(least, priority), Infinity);
  for (const { row, time, priority } of open
    .filter((each) => each.priority > lowest)
    .slice(0, MOST_COMPARED)) {
    const next = open.find((other) => other.time > time && mayMeet(row, other.row));
    const source = sourceOf(row, 'priority');
    // A row that lasts its day out has lost nothing.
    if (!next || next.priority >= priority || next.time >= calendar.minutesPerDay || !source) continue;
    findings.warn(
      source,
      `Despite its higher priority, this row gives way at ${calendar.formatTime(next.time)} to line ${sourceOf(next.row)?.line}. Give it an "until" to hold it until then.`,
    );
  }
}
