import { findFlaw, showFlaw } from '@tickwork/internal';
import type { Errand, Plan, PlanRow } from '../api/plans';
import { BOUNDS, isCombination } from '../timetable/conditions';
import type { Setting } from './check';
import { type Complain, checkNames, must } from './problems';
import { HOME, isFactValue, isRecord, namesIn, OFFSTAGE, parseRowTime, ROW_FIELDS } from './values';
import { spellOut } from './weekdays';

const DEEPEST_CONDITION = 16;
/** In metres. */
const WIDEST_ROAM = 1000;
/** The last year that content may name. */
export const LAST_YEAR = 10_000;

/** Checks a row of a schedule or, with `inPlan`, of a plan. */
export function checkRow(row: PlanRow, setting: Setting, complain: Complain, inPlan = false): void {
  if (!isRecord(row)) {
    complain('row', must('A row', 'an object', row)[1]);
    return;
  }
  const { calendar } = setting;
  checkFields(row, ROW_FIELDS, complain);
  if ((row.at === undefined) === (row.by === undefined))
    complain('at', 'A row needs either "at" or "by", and not both.');
  for (const field of ['at', 'by', 'until'] as const) {
    if (row[field] === undefined || parseRowTime(row[field], calendar) !== undefined) continue;
    complain(...must(field, `a time such as "08:00", up to hour ${2 * calendar.hoursPerDay}`, row[field]));
  }
  checkGoal(row, setting, complain, inPlan);
  checkOccasion(row, setting, complain);
  const { priority = 0 } = row;
  if (!Number.isFinite(priority)) complain(...must('priority', 'a finite number', priority));
}

/** Complains of fields that are not known. */
export function checkFields(thing: object, known: readonly string[], complain: Complain): void {
  for (const field of Object.keys(thing)) checkNames(field, 'field', [field], known, complain);
}

/** Checks where a row or an errand goes, and what it does there. */
export function checkGoal(
  goal: Omit<Errand, 'from' | 'until'>,
  { places }: Setting,
  complain: Complain,
  mayGoHome: boolean,
): void {
  const { go, roam = 0, data } = goal;
  const names = namesIn(go, places);
  if (names.length === 0) complain(...must('go', 'a place, or a list of at least one', go));
  for (const name of names) {
    if (typeof name === 'string' && Object.hasOwn(places, name)) continue;
    if (name !== OFFSTAGE && !(mayGoHome && name === HOME))
      checkNames('go', 'place', [name], Object.keys(places), complain);
    else if (name === OFFSTAGE && names.length > 1)
      complain('go', '"offstage" cannot be part of a choice. List a place that is marked offstage.');
  }
  if (goal.do !== undefined && typeof goal.do !== 'string') complain(...must('do', 'a string', goal.do));
  if (!(typeof roam === 'number' && roam >= 0 && roam <= WIDEST_ROAM))
    complain(...must('roam', `from 0 to ${WIDEST_ROAM} metres`, roam));
  const flaw = data === undefined ? undefined : findFlaw(data);
  if (flaw) complain('data', showFlaw('data', flaw));
}

/** Checks the days and the condition of a row or a plan. */
export function checkOccasion(
  occasion: PlanRow | Omit<Plan, 'name'>,
  setting: Setting,
  complain: Complain,
): void {
  const { weekdays, seasons } = setting.calendar;
  for (const [field, kind, known] of [
    ['days', 'weekday', weekdays],
    ['seasons', 'season', seasons],
  ] as const) {
    const { [field]: names = [] } = occasion;
    if (!Array.isArray(names)) complain(...must(field, 'a list of names', names));
    else if (field === 'days' && !('go' in occasion))
      checkNames(
        field,
        kind,
        names.map((name) => spellOut(name, known)),
        known,
        complain,
      );
    else checkNames(field, kind, names, known, complain);
  }
  const { dates = [], years = [], when = {} } = occasion;
  if (!Array.isArray(dates) || !dates.every((date) => Number.isInteger(date) && date >= 1))
    complain(...must('dates', 'a list of whole numbers from 1', dates));
  const isYear = (year: unknown): boolean =>
    Number.isInteger(year) && Number(year) >= 1 && Number(year) <= LAST_YEAR;
  const isRange =
    isRecord(years) &&
    Object.entries(years).every(([end, year]) => /^at(Least|Most)$/.test(end) && isYear(year));
  if (!isRange && !(Array.isArray(years) && years.every(isYear)))
    complain(
      ...must('years', `a list or { atLeast, atMost } of whole numbers from 1 to ${LAST_YEAR}`, years),
    );
  checkCondition(when, setting, complain, []);
}

/** Checks that a fact exists, and that it can have a value. */
export function checkFactValue(
  field: string,
  name: string,
  value: unknown,
  { facts }: Setting,
  complain: Complain,
): void {
  if (!Object.hasOwn(facts, name)) checkNames(field, 'fact', [name], Object.keys(facts), complain);
  else if (!isFactValue(value) || typeof value !== typeof facts[name])
    complain(field, must(`Fact "${name}"`, `a ${typeof facts[name]}`, value)[1]);
}

function isTooDeep(part: unknown, outer: unknown[], complain: Complain): boolean {
  if (outer.length < DEEPEST_CONDITION && !outer.includes(part)) return false;
  complain('when', `A condition is nested more than ${DEEPEST_CONDITION} deep.`);
  return true;
}

function checkCondition(when: unknown, setting: Setting, complain: Complain, outer: unknown[]): void {
  if (!isRecord(when)) complain(...must('when', 'an object of facts', when));
  else if (!isTooDeep(when, outer, complain)) {
    for (const [name, test] of Object.entries(when)) {
      if (isCombination(name, test))
        for (const part of [test].flat()) checkCondition(part, setting, complain, [...outer, when]);
      else checkTest(name, test, setting, complain, outer);
    }
  }
}

function checkTest(
  name: string,
  test: unknown,
  setting: Setting,
  complain: Complain,
  outer: unknown[],
): void {
  if (!isRecord(test) || !Object.hasOwn(setting.facts, name) || Object.keys(test).length === 0) {
    checkFactValue('when', name, test, setting, complain);
    return;
  }
  if (isTooDeep(test, outer, complain)) return;
  for (const [operator, operand] of Object.entries(test)) {
    if (operator === 'not') checkTest(name, operand, setting, complain, [...outer, test]);
    else if (operator === 'oneOf') {
      if (!Array.isArray(operand)) complain('when', must('oneOf', 'a list of values', operand)[1]);
      else for (const value of operand) checkFactValue('when', name, value, setting, complain);
    } else if (!BOUNDS.includes(operator as never))
      checkNames('when', 'comparison', [operator], [...BOUNDS, 'oneOf', 'not'], complain);
    else if (typeof setting.facts[name] !== 'number')
      complain('when', `${operator} needs a number, but fact "${name}" is a ${typeof setting.facts[name]}.`);
    else checkFactValue('when', name, operand, setting, complain);
  }
}
