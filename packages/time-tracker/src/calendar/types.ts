/** The name of a weekday or season, which is undefined in a calendar that has none. */
export type CalendarName = string | undefined;

/** The weekdays of the default calendar. */
export type DefaultWeekday =
  'monday' | 'tuesday' | 'wednesday' | 'thursday' | 'friday' | 'saturday' | 'sunday';

/** The seasons of the default calendar. */
export type DefaultSeason = 'spring' | 'summer' | 'autumn' | 'winter';

/** One whole minute of game time, as frozen plain data. */
export interface Timestamp<
  Weekday extends CalendarName = CalendarName,
  Season extends CalendarName = CalendarName,
> {
  /** Whole minutes since 00:00 on the first day. */
  readonly totalMinutes: number;
  /** From 1. Always 1 in a calendar without seasons. */
  readonly year: number;
  /** Undefined in a calendar without seasons. */
  readonly season: Season;
  /** The day of the season, from 1. Without seasons it counts on for ever. */
  readonly day: number;
  /** Undefined in a calendar without weeks. */
  readonly weekday: Weekday;
  /** From 0. */
  readonly hour: number;
  /** From 0. */
  readonly minute: number;
}

/**
 * A date and time by its parts. Parts smaller than those given are at their start. Larger ones are the clock's present
 * ones, or the first where there is no clock yet.
 */
export interface DateParts<Season extends CalendarName = CalendarName> {
  /** From 1. */
  readonly year?: number;
  /** One of the calendar's seasons. */
  readonly season?: Season;
  /** The day of the season, from 1. */
  readonly day?: number;
  /** From 0. */
  readonly hour?: number;
  /** From 0. */
  readonly minute?: number;
}

/** A point in game time: a {@link Timestamp}, anything else with `totalMinutes`, or {@link DateParts}. */
export type Moment<Season extends CalendarName = CalendarName> =
  Pick<Timestamp, 'totalMinutes'> | DateParts<Season>;

/** A length of game time in the calendar's own units. The parts add up, and may be fractional. */
export interface Duration {
  /** Only in a calendar with weekdays. */
  readonly weeks?: number;
  /** Days of `hoursPerDay` hours. */
  readonly days?: number;
  /** Hours of `minutesPerHour` minutes. */
  readonly hours?: number;
  /** Game minutes. */
  readonly minutes?: number;
}

/** Options of {@link createCalendar}. */
export interface CalendarOptions<Weekday extends string = string, Season extends string = string> {
  /** Default 60. */
  minutesPerHour?: number;
  /** Default 24. */
  hoursPerDay?: number;
  /** Beginning with that of the first day; `[]` for no weeks. Default `'monday'` to `'sunday'`. */
  weekdays?: readonly Weekday[];
  /** Seasons or months; `[]` for none, and so no years. Default `'spring'`, `'summer'`, `'autumn'`, `'winter'`. */
  seasons?: readonly Season[];
  /** One length for all seasons, or one for each. Default 28. */
  daysPerSeason?: number | readonly number[];
}

/** How minutes make up hours, days, weeks, seasons and years. It is immutable and holds no time of its own. */
export interface Calendar<
  Weekday extends CalendarName = CalendarName,
  Season extends CalendarName = CalendarName,
> {
  /** The length of an hour. */
  readonly minutesPerHour: number;
  /** The length of a day in hours. */
  readonly hoursPerDay: number;
  /** The length of a day in minutes. */
  readonly minutesPerDay: number;
  /** In order from the first day; empty when there are no weeks. */
  readonly weekdays: readonly NonNullable<Weekday>[];
  /** In order; empty when there are none. */
  readonly seasons: readonly NonNullable<Season>[];
  /** Undefined when there are no seasons. */
  readonly daysPerYear: number | undefined;
  /** The length of a season in days. */
  daysIn(season: NonNullable<Season>): number;
  /** The minute that holds `totalMinutes`. Negative ones count back from the first day. */
  at(totalMinutes: number): Timestamp<Weekday, Season>;
  /** The timestamp of a moment. Larger parts that it leaves out are those of `present`, by default the first day. */
  timestamp(moment: Moment<Season>, present?: Timestamp): Timestamp<Weekday, Season>;
  /** The minute that holds the time `duration` later, or earlier if it is negative. */
  add(moment: Moment<Season>, duration: Duration): Timestamp<Weekday, Season>;
  /** The minutes by which `a` is later than `b`: negative if earlier, 0 if the same. It suits `Array.sort`. */
  compare(a: Moment<Season>, b: Moment<Season>): number;
  /** A duration in minutes. */
  toMinutes(duration: Duration): number;
  /**
   * Writes `Year 1, spring 3, 06:00`, or `Day 3, 06:00` without seasons.
   *
   * @param pattern - Other text, with any of `{year}`, `{season}`, `{day}`, `{weekday}`, `{hour}`, `{minute}` and `{time}`.
   */
  format(moment: Moment<Season>, pattern?: string): string;
  /** Reads what {@link format} writes by default. The year, the commas and the time may be left out, and case is ignored. */
  parse(text: string): Timestamp<Weekday, Season>;
  /** `HH:MM` of the day that holds `minutes`. */
  formatTime(minutes: number): string;
  /** The minutes from 00:00 to a time of day such as `'06:30'` or `'6:30'`. */
  parseTime(text: string): number;
}
