import { createNpcWorld } from '@tickwork/npc-schedule';
import { type Calendar, createClock } from '@tickwork/time-tracker';
import { SHOP } from '../content/villagers';
import { createMap, type Timetables } from '../timetables';
import { capital } from '../words';
import { rainsOn } from './weather';

/** A stretch of time at the counter, in whole minutes of the clock. */
export interface Shift {
  from: number;
  until: number;
}

/**
 * The keeper's shifts from the start of `today`, counted from 0, to the end of the same weekday next week. They come from
 * playing his timetable on a spare clock, so they allow for his walk and for the weather.
 */
export function planShifts(timetables: Timetables, seed: number, today: number): Shift[] {
  const clock = createClock({ start: '00:00' });
  const { minutesPerDay, weekdays } = clock.calendar;
  clock.skip({ days: today });
  const rains = (): boolean => rainsOn(Math.floor(clock.minutes / minutesPerDay), seed);
  const npcs = { [SHOP.keeper]: timetables.npcs[SHOP.keeper] };
  const facts = { ...timetables.facts, rain: rains() };
  const world = createNpcWorld({ ...timetables, clock, map: createMap(), seed, facts, npcs });
  clock.daily('00:00', () => world.setFact('rain', rains()));

  const end = (today + weekdays.length + 1) * minutesPerDay;
  const shifts: Shift[] = [];
  let present: Shift | undefined;
  const look = (): void => {
    const { status, place } = world.where(SHOP.keeper);
    const minute = Math.ceil(clock.minutes);
    if (status !== 'at' || place !== SHOP.place) {
      if (present) present.until = minute;
      present = undefined;
    } else if (!present) {
      present = { from: minute, until: end };
      shifts.push(present);
    }
  };
  look();
  world.events.onAny(look);
  clock.skip({ minutes: end - clock.minutes });
  return shifts;
}

/** The hours of the week that starts with `today`, such as "Mon–Sat 08:00–17:00". It is empty if there are none. */
export function describeWeek(shifts: Shift[], calendar: Calendar, today: number): string {
  const { weekdays, minutesPerDay } = calendar;
  const hours = weekdays.map((): string[] => []);
  for (const { from, until } of shifts) {
    if (from >= (today + weekdays.length) * minutesPerDay) break;
    const weekday = weekdays.indexOf(calendar.at(from).weekday ?? '');
    hours[weekday].push(`${calendar.formatTime(from)}–${calendar.formatTime(until)}`);
  }
  const runs: { first: string; last: string; times: string }[] = [];
  for (const [index, weekday] of weekdays.entries()) {
    const [name, times, run] = [capital(weekday).slice(0, 3), hours[index].join(' and '), runs.at(-1)];
    if (run?.times === times) run.last = name;
    else runs.push({ first: name, last: name, times });
  }
  return runs
    .filter(({ times }) => times !== '')
    .map(({ first, last, times }) => `${first === last ? first : `${first}–${last}`} ${times}`)
    .join(', ');
}

/** A coming moment as one would say it now: "08:00", "08:00 tomorrow" or "08:00 on Monday". */
export function describeMoment(minutes: number, calendar: Calendar, today: number): string {
  const daysAway = Math.floor(minutes / calendar.minutesPerDay) - today;
  const day = ['', ' tomorrow'][daysAway] ?? ` on ${capital(calendar.at(minutes).weekday)}`;
  return calendar.formatTime(minutes) + day;
}
