import { createSceneGraph } from '@tickwork/scene-routing';
import { type Calendar, type CalendarOptions, createCalendar } from '@tickwork/time-tracker';
import { findContentProblems } from '../../content/check';
import type { FileProblem } from '../../content/file-error';
import { keepSource, sourceOf } from '../../content/sources';
import { unknownName } from '../../content/suggest';
import { isNames, isRecord } from '../../content/values';
import { createFieldReader } from '../cells/field';
import type { Content } from '../content';
import { toText } from '../decode';
import { warnOfDoubts } from '../doubts';
import type { FileInput, ReadOptions } from '../options';
import type { Findings } from '../problems';
import { contentShape } from './content-shape';
import { parseJson } from './parse';
import { respellContent, tidyContent } from './rows';

type Data = Record<string, unknown>;

/**
 * Reads a content file, leaving its errors in `findings`.
 *
 * @returns The content, if its calendar, map and shape are sound. Its NPCs and places may still name what does not exist.
 */
export function parseContent(
  input: FileInput,
  options: ReadOptions,
  findings: Findings,
): Content | undefined {
  const data = parseJson(toText(input, options, findings), findings);
  if (isRecord(data)) tidyContent(data);
  contentShape(data, '', findings.at(1, 1), findings);
  if (!isRecord(data)) return undefined;

  const calendar = readCalendar(data, findings);
  checkMap(data, findings);
  if (!calendar) return undefined;
  respellContent(data, createFieldReader(calendar, options.timeFormat), findings);

  const { minutesPerSecond = 1, scenes, doors = [], places, facts = {}, npcs = {} } = data;
  const further = Object.fromEntries(
    Object.entries(data).filter(([name]) => /^(plans|festivals|seed|dayStarts)$/.test(name)),
  );
  const content = keepSource(data, {
    calendar,
    minutesPerSecond,
    scenes,
    doors,
    places,
    facts,
    npcs,
    ...further,
  } as Content);
  const isSound = findings.errors.length === 0;
  if (isNames(scenes)) checkNames(content, findings);
  if (findings.errors.length === 0) {
    const shared = Object.entries(content.plans ?? {}).map(([name, plan]) => ({ ...plan, name }));
    for (const routine of [...Object.values(content.npcs), { plans: shared }])
      warnOfDoubts(routine, calendar, content.dayStarts ?? '00:00', findings);
  }
  return isSound ? content : undefined;
}

function readCalendar(data: Data, findings: Findings): Calendar | undefined {
  const { calendar = {} } = data;
  return attempt(data, 'calendar', findings, () => createCalendar(calendar as CalendarOptions));
}

function checkMap(data: Data, findings: Findings): void {
  const { scenes, doors = [] } = data;
  if (!isNames(scenes) || !Array.isArray(doors)) return;
  const known = new Set(scenes);
  for (const door of doors.filter(isRecord)) {
    for (const side of ['from', 'to']) {
      const [scene, source] = [door[side], sourceOf(door, side)];
      if (source && typeof scene === 'string' && !known.has(scene))
        findings.error(source, unknownName('scene', scene, known), 'unknown-name');
    }
  }
  if (attempt(data, 'scenes', findings, () => createSceneGraph({ scenes, doors: [] })))
    attempt(data, 'doors', findings, () => createSceneGraph({ scenes, doors }));
}

/** Lets another package judge a section. Its verdict is only needed if nothing more exact has been said. */
function attempt<Made>(data: Data, section: string, findings: Findings, make: () => Made): Made | undefined {
  try {
    return make();
  } catch (error) {
    const start = sourceOf(data, section) ?? findings.at(1, 1);
    const compare = (a: typeof start, b: typeof start): number => a.line - b.line || a.column - b.column;
    const later = Object.keys(data)
      .flatMap((key) => sourceOf(data, key) ?? [])
      .filter((source) => compare(source, start) > 0);
    const isInside = (problem: FileProblem): boolean =>
      compare(problem, start) >= 0 && later.every((next) => compare(problem, next) < 0);
    if (!findings.errors.some(isInside)) findings.error(start, (error as Error).message);
    return undefined;
  }
}

/** Adds what `createNpcWorld` would refuse. Outside the rows, malformed values have been reported more exactly already. */
function checkNames(content: Content, findings: Findings): void {
  const reported = new Set(findings.errors.map(({ line, column }) => `${line}:${column}`));
  for (const { kind, message, row, plan, npc, place, source } of findContentProblems(content, content.npcs)) {
    if (
      !source ||
      reported.has(`${source.line}:${source.column}`) ||
      (row === undefined &&
        plan === undefined &&
        kind === 'invalid' &&
        (npc ?? place) !== undefined &&
        !message.startsWith('Fact '))
    )
      continue;
    findings.error(source, message, kind);
  }
}
