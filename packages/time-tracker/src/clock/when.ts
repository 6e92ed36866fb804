// Turns the ways of naming a time into ticks.
import { UNITS } from '../calendar/calendar';
import type { Calendar, Duration, Moment } from '../calendar/types';
import { checkTicks, nextOnPhase, TICKS_PER_MINUTE, toTicks, wrap } from '../ticks';

/** A duration that is not negative. */
export function lengthOf(calendar: Calendar, duration: Duration): number {
  const minutes = calendar.toMinutes(duration);
  if (minutes < 0) {
    throw new RangeError(
      `A duration must be zero or more, but is ${minutes} minutes. Only setTime() goes back.`,
    );
  }
  return checkTicks(toTicks(minutes));
}

/** A moment, or a time on the day that holds `present`. */
export function tickOf(calendar: Calendar, target: Moment | string, present: number): number {
  if (typeof target === 'string') {
    return present - wrap(present, toTicks(calendar.minutesPerDay)) + toTicks(calendar.parseTime(target));
  }
  const { totalMinutes } = calendar.timestamp(target, calendar.at(present / TICKS_PER_MINUTE));
  // A timestamp drops the fraction that `{ totalMinutes: eta }` may have.
  return toTicks('totalMinutes' in target ? target.totalMinutes : totalMinutes);
}

/** A moment, or the first such time of day after `present`. */
export function nextTickOf(calendar: Calendar, target: Moment | string, present: number): number {
  if (typeof target !== 'string') return tickOf(calendar, target, present);
  return nextOnPhase(present, toTicks(calendar.minutesPerDay), toTicks(calendar.parseTime(target)));
}

/** When an alarm rings. */
export function alarmTickOf(calendar: Calendar, when: Duration | Moment | string, present: number): number {
  const due = isDuration(when) ? present + lengthOf(calendar, when) : nextTickOf(calendar, when, present);
  if (due < present) {
    const [asked, now] = [due, present].map((ticks) =>
      calendar.format({ totalMinutes: ticks / TICKS_PER_MINUTE }),
    );
    throw new RangeError(
      `An alarm cannot be set for ${asked}, which is past: it is ${now}. Use { minutes: 0 } for now.`,
    );
  }
  return checkTicks(due);
}

function isDuration(when: unknown): when is Duration {
  return typeof when === 'object' && when !== null && UNITS.some((unit) => unit in when);
}
