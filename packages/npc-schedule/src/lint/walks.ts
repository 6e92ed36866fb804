import type { Calendar } from '@tickwork/time-tracker';
import type { Rule } from '../timetable/rule';
import type { Npc } from '../world/npc';
import { type LintProblem, pointAtRule } from './problem';
import { INSTANT, type Stay } from './stays';
import { dayInWords } from './words';

/**
 * Adds the walks that cannot be made to `found`, once for each row and kind.
 *
 * @param facts - The case of the facts, in words.
 */
export function checkWalks(
  actor: Npc,
  stays: Stay[],
  calendar: Calendar,
  facts: string,
  found: Map<string, LintProblem>,
): void {
  const lastStated = new Map<Rule | undefined, number>();
  for (const { rule, plan, site, origin, from, until, stated, walk, arrives } of stays) {
    // A row that only resumes after an interruption has had its arrival.
    const resumes = lastStated.get(rule) === stated;
    lastStated.set(rule, stated);
    if (!site || !origin) continue;

    const barred = typeof walk !== 'number';
    const cutShort = arrives > until + INSTANT;
    const overdue = rule?.row.by !== undefined && from <= stated && arrives > stated + INSTANT;
    if (!barred && (!rule || resumes || !(cutShort || overdue))) continue;
    const kind = barred ? 'unreachable' : 'late';
    const key = JSON.stringify([kind, rule?.extras?.errand ?? [plan, rule?.index]]);
    if (found.has(key)) continue;

    const trip = `"${site.name}" from "${origin.name}"`;
    const occasion = `on ${dayInWords(calendar, from)}${plan === undefined ? '' : ` in plan "${plan}"`}${facts}`;
    const time = (minutes: number): string => calendar.formatTime(Math.ceil(minutes - INSTANT));
    const message = barred
      ? `${actor.id} cannot reach ${trip}, ${occasion}: ${walk.length > 0 ? `it takes a key for ${walk.map((door) => `"${door}"`).join(', ')}` : 'no way leads there'}.`
      : `${actor.id} would reach ${trip} at ${time(arrives)}, but ${cutShort ? `the row gives way at ${time(until)}` : `is due by ${time(stated)}`}, ${occasion}. The walk takes ${Math.ceil(walk - INSTANT)} minutes.`;
    const field = barred ? 'go' : rule?.row.by === undefined ? 'at' : 'by';
    found.set(key, {
      kind,
      message,
      ...pointAtRule(actor, rule, plan, field),
    });
  }
}
