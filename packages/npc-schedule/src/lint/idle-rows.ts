import type { Rule } from '../timetable/rule';
import { Ruling, type Timetable } from '../timetable/timetable';
import type { Npc } from '../world/npc';
import { asSeenBy, type Domains } from './cases';
import { type LintProblem, pointAtRule } from './problem';
import type { Rehearsal } from './rehearsal';
import { Solver } from './solver';
import { dayInWords, rowInWords } from './words';

/** A row that is never in force. */
interface IdleRow {
  timetable: Timetable;
  rule: Rule;
  /** The first day that the row allows; Infinity if there is none. */
  day: number;
}

/** Says why a row is never in force. */
export function explainIdleRow(
  stage: Rehearsal,
  actor: Npc,
  { timetable, rule, day }: IdleRow,
  domains: Domains,
): LintProblem {
  const { calendar } = stage;
  const { plan } = timetable;
  const facts = new Solver(domains, true).solve(asSeenBy(actor, rule.when));
  let cause = 'another row always wins';
  if (day === Infinity)
    cause = `no day of the ${plan === undefined ? 'calendar' : 'plan'} fits its days, seasons and dates`;
  else if (!facts) cause = 'its conditions contradict each other';
  else if (plan !== undefined && rule.time >= stage.startOfPlanDay(1))
    cause = `the next day's plan starts at ${calendar.formatTime(stage.dayStarts)}. Set a later "dayStarts"`;
  else {
    stage.suppose(actor, facts);
    const minute = day * calendar.minutesPerDay + rule.time;
    const winner = timetable.lookUp(minute, new Ruling()).rule;
    if (winner === rule) cause = 'a plan or a festival always comes first';
    else if (winner) {
      const reason = winner.priority > rule.priority ? 'has a higher priority' : 'starts no earlier';
      const occasion = `at ${calendar.formatTime(minute)} on ${dayInWords(calendar, minute)}`;
      cause += `; ${occasion} that is ${rowInWords(winner)}, which ${reason}`;
    }
  }
  const message = `${actor.id}'s row for "${rule.row.go}"${plan === undefined ? '' : ` in plan "${plan}"`} never applies: ${cause}.`;
  return { kind: 'never-applies', message, ...pointAtRule(actor, rule, plan) };
}
