import { show } from '@tickwork/internal';
import type { Calendar } from '@tickwork/time-tracker';
import { findContentProblems, settingOf } from '../content/check';
import { type Source, sourceOf } from '../content/sources';
import { unknownName } from '../content/suggest';
import { OFFSTAGE } from '../content/values';
import { toLintProblem } from '../lint/problem';
import { Rehearsal } from '../lint/rehearsal';
import { INSTANT, type Stay, staysOf } from '../lint/stays';
import { dayInWords } from '../lint/words';
import { testsIn } from '../timetable/conditions';
import { judgePlans } from '../timetable/verdicts';
import type { Arguments } from './arguments';
import { chooseDay, chooseFacts } from './choose-day';
import { inOrder, load } from './load';
import { codeFor, failure, type Outcome, printable, problemLine, toJson, UsageError } from './outcome';

/** One line of a timeline. Times count from the start of the day, and so may pass its length. */
interface Entry extends Partial<Source> {
  from: string;
  until: string;
  place: string;
  activity: string | null;
  /** `there` from the start; else how its walk ends. */
  status: 'there' | 'arrives' | 'missed' | 'unreachable' | 'detour';
  arrives: string | null;
  row: number | null;
}

/** `npc-schedule day`. */
export function day({ operands, read, json, day: options }: Arguments): Outcome {
  if (operands.length < 2) throw new UsageError('Name the files, and then the NPC.');
  const [files, typed] = [operands.slice(0, -1), operands[operands.length - 1].normalize('NFC')];
  const { world, problems: ofFiles } = load(files, read);
  if (!world) return failure(inOrder(ofFiles, files), json);

  const { clock, npcs } = world;
  const { calendar } = clock;
  const refused = findContentProblems(settingOf(world), npcs).map(toLintProblem);
  const problems = inOrder([...ofFiles, ...refused], files);
  if (codeFor(problems) !== 0) return failure(problems, json);

  const npc = Object.hasOwn(npcs, typed)
    ? typed
    : Object.keys(npcs).find((name) => name.toLowerCase() === typed.toLowerCase());
  if (npc === undefined) throw new UsageError(unknownName('NPC', typed, Object.keys(npcs)));
  const facts = chooseFacts({ ...world.facts, ...(npcs[npc].ownFacts as typeof world.facts) }, options.facts);
  const start = chooseDay(calendar, options);
  // The days before say where the NPC sets out from.
  const stage = new Rehearsal({ ...world, facts });
  const actor = stage.enrol(npc, { ...npcs[npc], ownFacts: undefined });
  const plans = judgePlans(actor.agenda, start / calendar.minutesPerDay);
  const plan = plans && (plans.find(({ verdict }) => verdict === 'chosen')?.name ?? null);
  // A plan's day runs on into the night.
  const first = start + (plans ? stage.dayStarts : 0);
  const end = first + calendar.minutesPerDay;
  const timeline = staysOf(
    actor,
    Math.max(0, start - 2 * calendar.minutesPerDay),
    end,
    end + calendar.minutesPerDay,
  )
    .filter(({ until }) => until > first)
    .map((stay) => toEntry(stay, start, first, calendar));

  const { year, season = null, day: date, weekday = null } = calendar.at(start);
  if (json)
    return {
      output: toJson(problems, { npc, day: { year, season, date, weekday }, facts, plan, plans, timeline }),
      errors: '',
      code: 0,
    };
  const used = new Set(actor.agenda.conditions.flatMap(testsIn).map(({ fact }) => fact));
  const values = [...used].map((name) => `${name} = ${show(facts[name])}`).join(', ');
  const title = `${npc} on ${dayInWords(calendar, start)}${values && ` (${values})`}`;
  const reasons = (plans ?? []).flatMap(({ name, verdict, reason }) =>
    verdict === 'not-reached' ? [] : `${verdict === 'chosen' ? 'Plan' : 'Not'} "${name}". ${reason}`,
  );
  if (plan === null) reasons.push('No plan fits.');
  return {
    output: [title, ...reasons, ...table(timeline)].map(printable).join('\n'),
    errors: problems.map(problemLine).join('\n'),
    code: 0,
  };
}

function toEntry(
  { rule, site, origin, from, until, arrives }: Stay,
  start: number,
  first: number,
  calendar: Calendar,
): Entry {
  const { minutesPerHour, minutesPerDay } = calendar;
  const time = (minutes: number): string => {
    const whole = Math.max(0, Math.ceil(minutes - start - INSTANT));
    return [Math.floor(whole / minutesPerHour), whole % minutesPerHour]
      .map((part) => String(part).padStart(2, '0'))
      .join(':');
  };
  let status: Entry['status'] = arrives > Math.max(from, first) ? 'arrives' : 'there';
  if (arrives > until + INSTANT) status = arrives === Infinity ? 'unreachable' : 'missed';
  if (site && !origin && from > first) status = 'detour';
  return {
    from: time(Math.max(from, first)),
    until: time(Math.min(until, first + minutesPerDay)),
    place: rule?.extras?.choices?.map(({ name }) => name).join(' | ') ?? site?.name ?? OFFSTAGE,
    activity: rule?.activity ?? null,
    status,
    arrives: status === 'arrives' ? time(arrives) : null,
    row: rule && rule.index >= 0 ? rule.index : null,
    ...(rule && sourceOf(rule.row)),
  };
}

function table(timeline: Entry[]): string[] {
  const notes = {
    there: '',
    missed: 'never arrives',
    unreachable: 'no way there',
    detour: 'turns on the way',
  };
  const rows = timeline.map(({ from, until, place, activity, status, arrives, file, line }) => [
    `${from}-${until}`,
    place,
    activity ?? '',
    status === 'arrives' ? `arrives ${arrives}` : notes[status],
    line === undefined ? 'no row' : `${file}:${line}`,
  ]);
  const widths = rows[0].map((_, i) => Math.max(...rows.map((cells) => cells[i].length)));
  return rows.map((cells) =>
    cells
      .flatMap((cell, i) => (widths[i] === 0 ? [] : cell.padEnd(widths[i])))
      .join('  ')
      .trimEnd(),
  );
}
