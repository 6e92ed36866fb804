import type { TimeFormat } from '../options';
import { quote, Refusal } from '../problems';
import { plain } from './text';

/** The shape of a day. */
export interface DayLength {
  hoursPerDay: number;
  minutesPerHour: number;
}

type Reading = [hour: number, minute: number] | Refusal;

const CLOCK = /^(\d{1,5}) ?(?::|h) ?(\d{2,4})(?::(\d\d(?:\.\d+)?))? ?(?:h|hrs?|m|min|uhr)?$/;
const WHOLE_HOUR = /^(\d{1,3}) ?(?:h|uhr|o['’]?clock)$/;
const HALF_DAY = /^(\d{1,2})(?:[:.]?(\d\d)(?::(\d\d))?)? ?([ap])\.? ?(?:m\.?)?$/;
const BARE = /^(\d+)(?:[.,](\d+))?$/;

/** Reads a time of day as `HH:MM`. */
export function readTime(text: string, day: DayLength, format: TimeFormat | undefined): string | Refusal {
  const reading = readParts(plain(text).replace(/^'/, ''), day, format);
  if (reading instanceof Refusal) return new Refusal(`${quote(text)} ${reading.message}`);
  const [hour, minute] = reading;
  if (minute >= day.minutesPerHour)
    return new Refusal(`${quote(text)} is no time: an hour has ${day.minutesPerHour} minutes.`);
  if (hour + minute / day.minutesPerHour > 2 * day.hoursPerDay)
    return new Refusal(
      `${quote(text)} is too late: times end at ${2 * day.hoursPerDay}:00, the end of the next day.`,
    );
  return `${String(hour).padStart(2, '0')}:${String(minute).padStart(2, '0')}`;
}

/** Splits `9:00-17:00` into its ends; undefined for anything else, and for `1:00-3:00 pm`, whose start is in doubt. */
export function splitSpan(text: string): [string, string] | undefined {
  const ends = plain(text).split(/ ?- ?| to /);
  if (ends.length !== 2 || ends.includes('')) return undefined;
  const [first, second] = ends.map((end) => HALF_DAY.test(end) || !/\d/.test(end));
  return first === second ? [ends[0], ends[1]] : undefined;
}

function readParts(text: string, day: DayLength, format: TimeFormat | undefined): Reading {
  if (/^(12 ?)?(noon|midday)$/.test(text))
    return fromMinutes((day.hoursPerDay * day.minutesPerHour) / 2, day);
  if (/^(12 ?)?midnight$/.test(text)) return [0, 0];

  const clock = CLOCK.exec(text) ?? WHOLE_HOUR.exec(text);
  if (clock) return withoutSeconds(Number(clock[1]), clock[2], clock[3]);

  const half = HALF_DAY.exec(text);
  if (half) {
    const [hour, afternoon] = [Number(half[1]), half[4] === 'p'];
    if (day.hoursPerDay !== 24)
      return new Refusal(`uses am or pm, but a day has ${day.hoursPerDay} hours. Write it as HH:MM.`);
    if (afternoon ? hour === 0 || hour > 23 : hour > 12)
      return new Refusal('contradicts itself. Write it as HH:MM.');
    return withoutSeconds((hour % 12) + (afternoon ? 12 : 0), half[2], half[3]);
  }

  const bare = BARE.exec(text);
  return bare
    ? readBare(bare[1], bare[2], day, format)
    : new Refusal('is not a time. Write it as 06:30 or 6:30 pm.');
}

function withoutSeconds(hour: number, minute = '0', second = '0'): Reading {
  return Number(second) === 0
    ? [hour, Number(minute)]
    : new Refusal('has seconds, but rows start on whole minutes.');
}

function readBare(
  whole: string,
  decimals: string | undefined,
  day: DayLength,
  format: TimeFormat | undefined,
): Reading {
  const value = Number(`${whole}.${decimals ?? 0}`);
  if (format === 'minutes') return fromMinutes(value, day);
  if (format === 'hours' || format === 'day-fraction') {
    const unit = day.minutesPerHour * (format === 'hours' ? 1 : day.hoursPerDay);
    // 6.33 stands for 06:20: allow for the rounding of the last of two or more digits.
    return fromMinutes(value * unit, day, unit * 10 ** -Math.max(2, decimals?.length ?? 0));
  }
  if (value === 0) return [0, 0];
  if (decimals === undefined && (format === 'hhmm' || whole.length === 4))
    return [Math.floor(value / 100), value % 100];
  const digits = decimals ?? '';
  if (digits.length === 2 || (format === 'h.mm' && digits.length < 2))
    return [Number(whole), Number(digits.padEnd(2, '0'))];
  return new Refusal(
    format
      ? `is not in the format ${format}. Write it as HH:MM.`
      : 'is ambiguous: it could be a clock time, decimal hours or minutes since midnight. Write it as HH:MM, or name the time format in the options.',
  );
}

function fromMinutes(exact: number, { minutesPerHour }: DayLength, tolerance = 0): Reading {
  const minutes = Math.round(exact);
  if (Math.abs(exact - minutes) > tolerance + 1e-6)
    return new Refusal('falls between two minutes. Write it as HH:MM.');
  return [Math.floor(minutes / minutesPerHour), minutes % minutesPerHour];
}
