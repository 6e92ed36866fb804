import type { Calendar, Moment } from '@tickwork/time-tracker';
import type { Errand, Festival, Plan } from '../api/plans';
import type { Setting } from './check';
import { checkFields, checkGoal, checkOccasion, checkRow } from './check-rows';
import { type Complain, type ContentProblem, checkNames, must } from './problems';
import { sourceOf } from './sources';
import { unknownName } from './suggest';
import { isNames, isRecord } from './values';

/** A plan, named or shared. */
export type PlanBody = Omit<Plan, 'name'>;
type Entries = readonly (Plan | string)[];

/** A plan's fields. */
const PLAN_FIELDS = ['name', 'days', 'seasons', 'dates', 'years', 'when', 'chance', 'use', 'rows'] as const;
const ERRAND_FIELDS = ['go', 'do', 'roam', 'data', 'from', 'until'];
const LONGEST_USE_CHAIN = 32;

/**
 * The plan whose rows a plan has, after every `use`.
 *
 * @param own - The plans of its NPC; none for a shared plan.
 * @returns The name that is unknown, or undefined for a loop, if there is no such plan.
 */
export function followUse(
  plan: PlanBody,
  own: Entries,
  shared: Setting['plans'] = {},
): PlanBody | string | undefined {
  let [current, nearby] = [plan, own];
  for (let step = 0; step <= LONGEST_USE_CHAIN; step++) {
    const use = current?.use;
    if (typeof use !== 'string') return current ?? {};
    const next = nearby.find((each) => each !== current && isRecord(each) && each.name === use);
    if (next) current = next as Plan;
    else if (Object.hasOwn(shared, use)) [current, nearby] = [shared[use], []];
    else return nearby.includes(current as Plan) && (current as Plan).name === use ? undefined : use;
  }
  return undefined;
}

/** Every problem with one NPC's plans or, with no owner, the shared ones. */
export function findPlanProblems(
  owner: { npc: string; plans: Entries } | undefined,
  setting: Setting,
): ContentProblem[] {
  const problems: ContentProblem[] = [];
  const { plans: shared = {} } = setting;
  const own = owner?.plans ?? [];
  const nameOf = (entry: Plan | string): string => (typeof entry === 'string' ? entry : entry?.name);
  const entries = owner ? own.map((entry) => [nameOf(entry), entry] as const) : Object.entries(shared);
  const seen = new Set<string>();
  for (const [index, [name, plan]] of entries.entries()) {
    const about =
      (thing: unknown, row?: number): Complain =>
      (field, message, kind = 'invalid') =>
        void problems.push({
          kind,
          message,
          ...(owner && { npc: owner.npc }),
          plan: typeof name === 'string' ? name : `#${index + 1}`,
          ...(row !== undefined && { row }),
          source:
            sourceOf(thing as object, field) ??
            (owner ? sourceOf(own, String(index)) : sourceOf(shared, name)),
        });
    const complain = about(plan);
    if (typeof name !== 'string' || name === '')
      complain('name', must("A plan's name", 'some text', name)[1]);
    else if (seen.has(name)) complain('name', `There are two plans "${name}". Rename one.`);
    seen.add(name);
    if (owner && typeof plan === 'string')
      checkNames('name', 'shared plan', [plan], Object.keys(shared), complain);
    else if (!isRecord(plan)) complain('name', must('A plan', 'an object', plan)[1]);
    else {
      const { rows = [] } = plan as PlanBody;
      checkPlan(plan, own, setting, complain);
      if (!Array.isArray(rows)) complain(...must('rows', 'a list of rows', rows));
      else for (const [i, row] of rows.entries()) checkRow(row, setting, about(row, i), true);
    }
  }
  return problems;
}

function checkPlan(plan: PlanBody, own: Entries, setting: Setting, complain: Complain): void {
  const { chance = 1, use, rows } = plan;
  checkFields(plan, PLAN_FIELDS, complain);
  checkOccasion(plan, setting, complain);
  if (!(typeof chance === 'number' && chance >= 0 && chance <= 1))
    complain(...must('chance', 'from 0 to 1', chance));
  if ((use === undefined) === (rows === undefined))
    complain('use', 'A plan needs either "rows" or "use", and not both.');
  if (use !== undefined && typeof use !== 'string') complain(...must('use', "a plan's name", use));
  const used = followUse(plan, own, setting.plans);
  if (used === undefined)
    complain('use', `"use" goes round in a loop, or through over ${LONGEST_USE_CHAIN} plans, from "${use}".`);
  if (typeof used !== 'string') return;
  const known = [
    ...own.flatMap((each) => (isRecord(each) && typeof each.name === 'string' ? each.name : [])),
    ...Object.keys(setting.plans ?? {}),
  ];
  complain('use', unknownName('plan', used, known), 'unknown-name');
}

/** The whole minutes at which an errand starts and ends. Parts of a date that are left out are those of the minute `now`, but an end with only a time of day comes after the start. */
export function windowOf(
  { from, until }: Errand,
  calendar: Calendar,
  now: number,
): [from: number, until: number] {
  const minuteOf = (moment: Moment): number => calendar.timestamp(moment, calendar.at(now)).totalMinutes;
  const [start, end] = [Math.floor(from === undefined ? now : minuteOf(from)), Math.ceil(minuteOf(until))];
  const isTimeOfDay = Object.keys(until).every((part) => part === 'hour' || part === 'minute');
  const days = isTimeOfDay ? Math.max(Math.floor((start - end) / calendar.minutesPerDay) + 1, 0) : 0;
  return [start, end + days * calendar.minutesPerDay];
}

/** Checks an errand that is given at the minute `now`. */
export function checkErrand(
  errand: Errand,
  now: number,
  setting: Setting,
  complain: Complain,
  fields = ERRAND_FIELDS,
): void {
  if (!isRecord(errand)) {
    complain('go', must('An errand', 'an object', errand)[1]);
    return;
  }
  checkFields(errand, fields, complain);
  checkGoal(errand, setting, complain, true);
  if (!isRecord(errand.until)) {
    complain(...must('until', 'a date such as { day: 3, hour: 1 }', errand.until));
    return;
  }
  try {
    const [from, until] = windowOf(errand, setting.calendar, now);
    const date = setting.calendar.format({ totalMinutes: until });
    if (until <= Math.max(from, now))
      complain(
        'until',
        `"until" is ${date}, which ${until <= from ? 'is not after its start' : 'has passed'}.`,
      );
  } catch (error) {
    complain('from', `"from" or "until" is no date. ${(error as Error).message}`);
  }
}

/** Checks a festival of the content. */
export function checkFestival(
  festival: Festival,
  known: string[],
  setting: Setting,
  complain: Complain,
): void {
  checkErrand(festival, 0, setting, complain, [...ERRAND_FIELDS, 'npcs']);
  const { npcs = [], from } = { ...festival };
  if (from === undefined) complain('from', 'A festival needs "from".');
  if (!isNames(npcs)) complain(...must('npcs', 'a list of names', npcs));
  else checkNames('npcs', 'NPC', npcs, known, complain);
}
