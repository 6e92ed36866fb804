// Says in words what a timetable makes of a moment or a day.

import type { Row } from '../api/content';
import type { PlanVerdict } from '../api/plans';
import type { RowVerdict, Stint } from '../api/reports';
import { copyData, isFactValue } from '../content/values';
import type { Agenda } from './agenda';
import { explainUnmet, holds, inWords } from './conditions';
import type { Rule } from './rule';
import type { Site } from './site';
import type { Stage } from './stage';
import { Ruling } from './timetable';

/** How each plan stands on a day; undefined if there are none. */
export function judgePlans(agenda: Agenda, day: number): PlanVerdict[] | undefined {
  const chosen = agenda.planOn(day);
  const last = chosen ? agenda.plans?.indexOf(chosen) : undefined;
  return agenda.plans?.map((plan, index): PlanVerdict => {
    const { name, days, when, chance } = plan;
    if (index > (last ?? index))
      return { name, verdict: 'not-reached', reason: `"${chosen?.name}" comes first.` };
    if (plan === chosen) {
      const grounds = [
        days && 'today is one of its days',
        when !== true && `it needed ${inWords(when)}`,
        chance < 1 && `its chance of ${chance} came up`,
      ].filter(Boolean);
      return {
        name,
        verdict: 'chosen',
        reason: `It is the first that fits${grounds.length > 0 ? `: ${grounds.join(', and ')}` : ''}.`,
      };
    }
    const verdict = agenda.objectionTo(plan, day);
    if (verdict === 'other-day') return { name, verdict, reason: 'It does not apply today.' };
    if (verdict === 'chance') return { name, verdict, reason: `Its chance of ${chance} did not come up.` };
    return {
      name,
      verdict: 'facts',
      reason: verdict ? explainUnmet(when, agenda) : 'It did not fit when the day started.',
    };
  });
}

/** A row in the shape of `Row`, whose readers expect one place and plain values. */
function reportRow({ row }: Rule, place: Site | undefined): Pick<RowVerdict, 'row' | 'written'> {
  const written = copyData(row);
  const tests = Object.entries(written.when ?? {});
  const plain = tests.filter(([, value]) => isFactValue(value));
  if (typeof row.go === 'string' && plain.length === tests.length) return { row: written as Row };
  const go = place?.name ?? [row.go].flat()[0];
  return {
    row: { ...copyData(row), go, ...(row.when && { when: Object.fromEntries(plain) }) } as Row,
    written,
  };
}

/** How each row of the day stands at a minute, for an NPC that has `goal`. */
export function judgeRows(
  { calendar }: Stage,
  agenda: Agenda,
  minute: number,
  goal: Site | undefined,
): RowVerdict[] {
  const timetable = agenda.timetableAt(minute);
  const today = timetable.dayOf(minute);
  const ruling = agenda.lookUp(minute, new Ruling());
  const time = (minutes: number): string => calendar.formatTime(Math.max(minutes, 0));
  const appliesOn = ({ days }: Rule, day: number): boolean => day >= 0 && (days?.latest(day) ?? day) === day;
  const endOf = ({ until }: Rule, day: number): number => day * calendar.minutesPerDay + until;

  function judge(rule: Rule): [RowVerdict['verdict'], string] {
    const winner = ruling.rule;
    if (rule === winner) return ['in-force', `It has been in force since ${time(ruling.start)}.`];
    if (rule.when === false && !rule.site) return ['facts', 'Its place has been removed.'];
    if (!holds(rule.when, agenda)) return ['facts', explainUnmet(rule.when, agenda)];
    const isOpen = (timetable.plan === undefined ? [1, 0, -1, -2, -3] : [0]).some(
      (offset) =>
        appliesOn(rule, today + offset) &&
        timetable.startOf(rule, today + offset) <= minute &&
        minute < endOf(rule, today + offset),
    );
    if (!isOpen) {
      if (!appliesOn(rule, today)) return ['other-day', 'It does not apply today.'];
      if (timetable.startOf(rule, today) > minute)
        return ['not-yet', `It starts at ${time(timetable.startOf(rule, today))}.`];
      if (rule.until >= 0) return ['over', `It ended at ${time(endOf(rule, today))}.`];
    }
    if (winner?.extras?.errand !== undefined) return ['outranked', 'An errand comes first.'];
    if (winner && winner.priority > rule.priority)
      return ['outranked', `Row ${winner.index + 1} has a higher priority.`];
    if (winner && winner.priority < rule.priority)
      return [
        'superseded',
        'A later row has taken over: only a row with an "until" holds out by its priority.',
      ];
    return ['superseded', 'A later row has taken over.'];
  }

  return timetable.rules.map((rule) => {
    const [verdict, reason] = judge(rule);
    return {
      index: rule.index,
      ...reportRow(rule, rule === ruling.rule ? goal : rule.site),
      verdict,
      reason,
    };
  });
}

/** The rows in force through the day that holds `minutes`. */
export function stintsOf({ calendar: { minutesPerDay } }: Stage, agenda: Agenda, minutes: number): Stint[] {
  const dayStart = Math.floor(minutes / minutesPerDay) * minutesPerDay;
  const stints: Stint[] = [];
  const ruling = new Ruling();
  for (let from = dayStart; from < dayStart + minutesPerDay; from = ruling.next) {
    const { rule, next } = agenda.lookUp(from, ruling);
    const until = Math.min(next, dayStart + minutesPerDay);
    const errand = rule?.extras?.errand;
    const index = errand === undefined ? rule?.index : undefined;
    const { plan } = agenda.timetableAt(from);
    const last = stints.at(-1);
    if (last && last.index === index && last.errand === errand && last.plan === plan) last.until = until;
    else
      stints.push({
        from,
        until,
        index,
        place: (rule ? rule.site : agenda.home)?.name,
        activity: rule?.activity,
        ...(plan !== undefined && { plan }),
        ...(errand !== undefined && { errand }),
      });
  }
  return stints;
}
