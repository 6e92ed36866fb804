import { checkCalendar, createCalendar } from './calendar/calendar';
import type { Calendar, Duration } from './calendar/types';
import { checkFields, checkFinite } from './checks';
import { wrap } from './ticks';

/** Options of {@link createSun}. */
export interface SunOptions {
  /** Pass the clock's. Default: `createCalendar()`. */
  calendar?: Calendar;
  /** A time of day such as `'06:00'`. By default, daylight is centred on the middle of the day. */
  sunrise?: string;
  /** From sunrise to sunset: more than nothing and less than a day. Default: half a day. */
  daylight?: Duration;
}

/** Where the sun is at any time. It holds no state, so it is right at once after a skip or a reload. */
export interface Sun {
  /**
   * In radians: 0 at sunrise, π/2 at its highest, π at sunset, and on toward 2π through the night. It turns at one
   * steady rate by day and another by night.
   *
   * @param minutes - Usually `clock.minutes`.
   */
  angleAt(minutes: number): number;
  /** Whether `minutes` lies from sunrise to just before sunset. */
  isUpAt(minutes: number): boolean;
}

/**
 * Creates a sun for any sunrise and length of daylight.
 *
 * @example
 * {@includeCode ../examples/sun.ts}
 */
export function createSun(options: SunOptions = {}): Sun {
  checkFields("createSun's argument", options, ['calendar', 'sunrise', 'daylight']);
  const { calendar = createCalendar(), sunrise, daylight = { days: 0.5 } } = options;
  checkCalendar(calendar);
  const day = calendar.minutesPerDay;
  const light = calendar.toMinutes(daylight);
  if (light <= 0 || light >= day) {
    throw new RangeError(
      `daylight must be above 0 and below a day of ${day} minutes, but is ${light} minutes.`,
    );
  }
  const rise = sunrise === undefined ? (day - light) / 2 : calendar.parseTime(sunrise);
  const sinceSunrise = (minutes: number): number => {
    checkFinite('minutes', minutes);
    return wrap(minutes - rise, day);
  };
  return {
    angleAt(minutes: number): number {
      const since = sinceSunrise(minutes);
      return Math.PI * (since < light ? since / light : 1 + (since - light) / (day - light));
    },
    isUpAt: (minutes: number): boolean => sinceSunrise(minutes) < light,
  };
}
