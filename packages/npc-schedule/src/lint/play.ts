import type { Stage } from '../timetable/stage';
import type { Rule } from '../timetable/timetable';
import type { Npc } from '../world/npc';
import { casesOf, type Domains, isNamed, plainCasesOf } from './cases';
import { explainIdleRow } from './idle-rows';
import type { Ledger } from './ledger';
import { type LintProblem, pointAt } from './problem';
import { firstDay, MOST_DAYS, spanOf } from './span';
import { staysOf } from './stays';
import { checkWalks } from './walks';
import { caseInWords } from './words';

/** An NPC gets as many cases of the facts as fit in this many days, within the bounds below. */
const DAYS_FOR_CASES = 50_000;
const [FEWEST_CASES, MOST_CASES] = [32, 1024];

/** Plays one NPC through its calendar under each case of the facts. Returns its own problems, and enters its bookings. */
export function playThrough(stage: Stage, actor: Npc, domains: Domains, ledger: Ledger): LintProblem[] {
  const { calendar } = stage;
  const { rules } = actor.timetable;
  const span = spanOf(rules, calendar);
  const days = Math.min(span.settle + span.period, MOST_DAYS);
  const most = Math.max(FEWEST_CASES, Math.min(MOST_CASES, Math.floor(DAYS_FOR_CASES / days)));
  const allCases = casesOf(rules, domains, most);

  const found = new Map<string, LintProblem>();
  const applied = new Set<Rule | undefined>();
  for (const facts of allCases ?? plainCasesOf(rules, domains)) {
    // NaN equals no value that a row could ask for.
    stage.facts = new Map([...facts].map(([name, [value = Number.NaN]]) => [name, value]));
    stage.epoch++;
    const stays = staysOf(
      actor,
      0,
      days * calendar.minutesPerDay,
      (days + Math.min(span.period, days)) * calendar.minutesPerDay,
    );
    for (const { rule } of stays) applied.add(rule);
    // A value that nobody names may never occur: it can clear a row, but not convict one.
    if (!isNamed(facts)) continue;
    checkWalks(actor, stays, calendar, caseInWords(facts, domains), found);
    ledger.record(actor, span, facts, stays);
  }

  const problems = [...found.values()];
  const incomplete = (cause: string): void => {
    const message = `${actor.id}'s rows ${cause}, so not all were tried.`;
    problems.push({ kind: 'incomplete', message, ...pointAt(actor.id, actor.definition, undefined) });
  };
  if (!allCases) incomplete(`tell more than ${most} cases of the facts apart`);
  if (span.settle + span.period > days) incomplete(`span more than ${MOST_DAYS} days`);
  else {
    for (const rule of rules.filter((each) => !applied.has(each))) {
      const day = firstDay(rule, days);
      if (allCases || day === Infinity) problems.push(explainIdleRow(stage, actor, rule, day));
    }
  }
  return problems;
}
