import {
  type Calendar,
  type Clock,
  createCalendar,
  createClock,
  createSun,
  type Sun,
} from '@tickwork/time-tracker';
import { settings } from './settings';

const { hoursPerDay, minutesPerSecond, start, sunrise, daylightHours, daysToSurvive } = settings.time;

/** The clock's alarms, which are saved with it. */
export interface Alarms {
  breath: undefined;
  regrow: { id: number };
}

/** Days of 20 hours, which count on with no weeks or seasons. */
export const calendar: Calendar = createCalendar({ hoursPerDay, weekdays: [], seasons: [] });

/** Up for 15 hours and down for 5, so it turns three times as fast by night. */
export const sun: Sun = createSun({ calendar, sunrise, daylight: { hours: daylightHours } });

/** When a game begins, in the clock's minutes. */
export const START: number = calendar.parseTime(start);

/** When a game is won, in the clock's minutes. */
export const RESCUE: number = START + daysToSurvive * calendar.minutesPerDay;

/** Creates a clock at the start of a game. */
export function createGameClock(): Clock<Alarms> {
  return createClock<Alarms>({ calendar, start, minutesPerSecond });
}
