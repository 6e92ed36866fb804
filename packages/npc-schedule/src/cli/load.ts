import { createSceneGraph } from '@tickwork/scene-routing';
import { createCalendar, createClock } from '@tickwork/time-tracker';
import { ScheduleFileError } from '../content/file-error';
import { sourceOf } from '../content/sources';
import { parseRowTime } from '../content/values';
import { addSchedules } from '../files/add-schedules';
import { parseContent } from '../files/json/parse-content';
import { Findings } from '../files/problems';
import { readScheduleCsv } from '../files/read-schedule-csv';
import type { LintInput } from '../lint/lint-schedules';
import type { Arguments } from './arguments';
import { type Problem, UsageError } from './outcome';
import { readBytes } from './read-file';
import { standInFor } from './stand-in';

/** What the files hold. */
export interface Loaded {
  /** Undefined if errors leave too little to go on with. */
  world: LintInput | undefined;
  /** Whether there is no content file. */
  sheetsOnly: boolean;
  problems: Problem[];
}

/** Reads all the files, going on past errors as far as that gives no false ones. */
export function load(paths: string[], options: Arguments['read']): Loaded {
  const files = [...new Set(paths)];
  const [contentFile, second] = files.filter((file) => /\.json[c5]?$/i.test(file));
  if (second !== undefined)
    throw new UsageError(`Give one content file, not both ${contentFile} and ${second}.`);

  const reports: Problem[][] = [];
  const attempt = <Result>(read: () => Result): Result | undefined => {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof ScheduleFileError)) throw error;
      reports.push(error.problems);
      return undefined;
    }
  };
  const open = <Result>(file: string, read: (bytes: Uint8Array) => Result): Result | undefined => {
    const bytes = readBytes(file, options.maxSize);
    if (bytes instanceof Uint8Array) return attempt(() => read(bytes));
    reports.push([bytes]);
    return undefined;
  };
  const sheetsOnly = contentFile === undefined;
  const done = (world?: LintInput): Loaded => ({ world, sheetsOnly, problems: reports.flat() });

  const findings = new Findings(contentFile);
  const content = sheetsOnly
    ? undefined
    : open(contentFile, (bytes) => parseContent(bytes, options, findings));
  reports.push(findings.errors, findings.warnings);
  // Without its calendar, a sheet's days and times cannot be judged.
  if (!sheetsOnly && !content) return done();

  const dayStarts = options.dayStarts ?? content?.dayStarts;
  if (dayStarts !== undefined && parseRowTime(dayStarts, content?.calendar ?? createCalendar()) === undefined)
    throw new UsageError(`The calendar has no time ${dayStarts}.`);
  const sheets = files
    .filter((file) => file !== contentFile)
    .map((file) =>
      open(file, (bytes) =>
        readScheduleCsv(bytes, {
          ...options,
          file,
          calendar: content?.calendar,
          dayStarts: dayStarts ?? '00:00',
        }),
      ),
    );
  if (!sheets.every((sheet) => sheet !== undefined)) return done();
  reports.push(sheets.flatMap(({ warnings }) => warnings));

  const schedules = sheets.map((sheet) => sheet.schedules);
  const { calendar, minutesPerSecond, scenes, doors, places, facts, npcs, plans, festivals, seed } =
    content ?? standInFor(sheets);
  const shared = [plans, ...sheets.map((sheet) => sheet.sharedPlans)].flatMap((each) =>
    Object.entries(each ?? {}),
  );
  for (const [index, [name, plan]] of shared.entries())
    if (shared.findIndex(([other]) => other === name) < index)
      reports.push([
        { kind: 'invalid', ...sourceOf(plan), message: `There are two shared plans "${name}". Rename one.` },
      ]);
  const known = schedules.map((sheet) =>
    Object.fromEntries(Object.entries(sheet).filter(([name]) => Object.hasOwn(npcs, name))),
  );
  return done({
    clock: createClock({ calendar, minutesPerSecond }),
    map: createSceneGraph({ scenes, doors }),
    places,
    facts,
    plans: Object.fromEntries(shared),
    festivals,
    seed,
    dayStarts,
    npcs: attempt(() => addSchedules(npcs, ...schedules)) ?? addSchedules(npcs, ...known),
  });
}

/** Problems in the order of the files, each once: the reader and the lint both check a content file's names. */
export function inOrder(problems: Problem[], files: string[]): Problem[] {
  const unique = new Map(
    problems.map((each) => [JSON.stringify([each.file, each.line, each.column, each.message]), each]),
  );
  return [...unique.values()].sort(
    (a, b) =>
      files.indexOf(a.file ?? '') - files.indexOf(b.file ?? '') ||
      (a.line ?? 0) - (b.line ?? 0) ||
      (a.column ?? 0) - (b.column ?? 0),
  );
}
