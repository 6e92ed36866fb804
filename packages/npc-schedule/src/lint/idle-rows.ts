import type { Stage } from '../timetable/stage';
import { type Rule, Ruling } from '../timetable/timetable';
import type { Npc } from '../world/npc';
import { type LintProblem, pointAt } from './problem';
import { dayInWords, rowInWords } from './words';

/**
 * Says why a row is never in force.
 *
 * @param day - The first day that the row allows; Infinity if there is none.
 */
export function explainIdleRow(
  stage: Stage,
  { id, definition, timetable }: Npc,
  rule: Rule,
  day: number,
): LintProblem {
  let cause = 'no day of the calendar fits its days, seasons and dates';
  if (day !== Infinity) {
    stage.facts = new Map([...Object.entries(stage.setting.facts), ...(rule.when ?? [])]);
    stage.epoch++;
    const minute = day * stage.calendar.minutesPerDay + rule.time;
    const winner = timetable.lookUp(minute, new Ruling()).rule;
    cause = 'another row always wins';
    if (winner) {
      const reason = winner.priority > rule.priority ? 'has a higher priority' : 'starts no earlier';
      const occasion = `at ${stage.calendar.formatTime(minute)} on ${dayInWords(stage.calendar, minute)}`;
      cause += `; ${occasion} that is ${rowInWords(winner.row, winner.index)}, which ${reason}`;
    }
  }
  const message = `${id}'s row for "${rule.row.go}" never applies: ${cause}.`;
  return { kind: 'never-applies', message, ...pointAt(id, definition, rule.index) };
}
