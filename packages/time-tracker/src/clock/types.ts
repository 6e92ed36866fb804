import type { EventBusView, Unsubscribe } from '@tickwork/event-bus';
import type { Calendar, CalendarName, Duration, Moment, Timestamp } from '../calendar/types';

/** Options of {@link createClock}. */
export interface ClockOptions<
  Weekday extends CalendarName = CalendarName,
  Season extends CalendarName = CalendarName,
> {
  /** Default: `createCalendar()`. */
  calendar?: Calendar<Weekday, Season>;
  /** A moment, or a time on the first day such as `'06:00'`. Default: 00:00 on the first day. */
  start?: Moment<NoInfer<Season>> | string;
  /** Game minutes in a real second at speed 1; above zero. Default 1. */
  minutesPerSecond?: number;
  /** The first {@link Clock.speed}. Default 1. */
  speed?: number;
}

/** Something that is told of every game minute. */
export interface Tracker<Now = Timestamp> {
  /** Runs as each minute begins, also during skips. */
  clockUpdate(now: Now): void;
}

/** Options of trackers and timers. */
export interface TimerOptions {
  /** Its name in {@link Clock.scheduled}. Default: the name of the function, or of the tracker's class. */
  label?: string;
}

/** A system with its own queue of things to do at game times; see {@link Clock.attach}. */
export interface ClockSystem {
  /** The tick of its next item: `Infinity` for none, and a past tick for now. It is asked again after every callback. */
  nextTick(): number;
  /** Runs one due item, after the alarms, trackers and timers of that instant. */
  runNext(): void;
}

/** A jump in game time. */
export interface TimeJump {
  /** {@link Clock.ticks} before it. */
  readonly fromTicks: number;
  /** {@link Clock.ticks} after it. */
  readonly toTicks: number;
}

/** How a skip went. */
export interface SkipResult extends TimeJump {
  /**
   * - `'arrived'`: it reached its target.
   * - `'stopped'`: a handler ended it early.
   * - `'past'`: the target was before the present, and nothing changed.
   * - `'queued'`: a handler asked for it, so it runs when the present instant is finished. `toTicks` is its target.
   */
  readonly status: 'arrived' | 'stopped' | 'past' | 'queued';
}

/** The events of {@link Clock.events}. `restore` fires none. */
export interface ClockEvents {
  /** Once after each skip, when `skipping` is false again; also if it was stopped or a handler threw. */
  skipped: SkipResult;
  /** After {@link Clock.setTime} has taken effect. */
  timeSet: TimeJump;
  /** An alarm rang with no handler for its name, and is gone. */
  alarmUnheard: {
    /** The alarm's name. */
    readonly name: string;
    /** The data that it was set with. */
    readonly data: unknown;
  };
}

/** One line of {@link Clock.scheduled}. */
export interface ScheduledItem {
  /** What made it. */
  readonly kind: 'alarm' | 'tracker' | 'every' | 'daily' | 'after';
  /** An alarm's name, or else see {@link TimerOptions.label}. */
  readonly label: string;
  /** When it next runs, in the unit of {@link Clock.minutes}. */
  readonly due: number;
  /** The minutes between its runs; undefined if it runs once. */
  readonly period: number | undefined;
}

/** Tells an alarm from the others of its name: a string or a finite number. `1` and `'1'` differ. */
export type AlarmKey = string | number;

/** What {@link Clock.findAlarm} gives. */
export interface PendingAlarm<Data = unknown> {
  /** When it rings, in the unit of {@link Clock.minutes}. */
  readonly due: number;
  /** The same, in the unit of {@link Clock.ticks}. */
  readonly ticks: number;
  /** A copy of its data. */
  readonly data: Data;
}

/** An alarm in a {@link SavedClock}. */
export interface SavedAlarm {
  /** Its name. */
  name: string;
  /** When it rings. */
  ticks: number;
  /** Left out if it has none. */
  data?: unknown;
  /** Left out if it has none. */
  key?: AlarmKey;
}

/** A clock's time and alarms, as JSON-safe data. Speed and pauses belong to the player's session, and are not in it. */
export interface SavedClock {
  /** Tells it from other saves. */
  format: 'tickwork/clock';
  /** The version of the format. */
  version: 1;
  /** The calendar's, which must match when it is restored. */
  minutesPerDay: number;
  /** The time. */
  ticks: number;
  /** In the order in which they were set. */
  alarms: SavedAlarm[];
  /** In a save made by a handler: the trackers and repeating timers that have yet to run at this instant. */
  stillDue: string[];
}

/**
 * Game time, and everything that happens by it. What is due at one instant runs in this order: alarms as they were set,
 * trackers and timers as they were registered, then attached systems. If a handler throws, the rest still run, and the
 * call that advanced the clock throws afterwards (an `AggregateError` for several).
 *
 * @typeParam Alarms - The data of each alarm, by name.
 */
export interface Clock<
  Alarms = Record<string, unknown>,
  Weekday extends CalendarName = CalendarName,
  Season extends CalendarName = CalendarName,
> {
  /** The calendar that it was made with. */
  readonly calendar: Calendar<Weekday, Season>;
  /** The present minute. In a handler, the one in which it was due. */
  readonly now: Timestamp<Weekday, Season>;
  /** Minutes since 00:00 on the first day, with their fraction, for smooth motion. */
  readonly minutes: number;
  /** Whole ticks since 00:00 on the first day. In a handler, its due tick. */
  readonly ticks: number;
  /** 36,000, for every clock. */
  readonly ticksPerMinute: number;
  /** Game minutes in a real second at speed 1. */
  readonly minutesPerSecond: number;
  /** A factor on {@link minutesPerSecond}, zero or more. Set by a handler, it counts for the rest of that frame too. */
  speed: number;
  /** Whether any reason to pause holds. */
  readonly paused: boolean;
  /** Whether a skip is running. */
  readonly skipping: boolean;
  /** Rises with each {@link setTime} and {@link restore}, so that a system can tell a jump from time that has passed. */
  readonly revision: number;
  /** Tells of skips and other jumps. */
  readonly events: EventBusView<ClockEvents>;

  /**
   * Lets real time pass, and runs all that falls due, each at its own time. While paused or at speed 0 it does nothing.
   * A handler may not call it.
   *
   * @param dt - Real seconds. They are not clamped: a fixed loop does that.
   */
  update(dt: number): void;
  /** Stops {@link update}, but not skips, until every reason is resumed. From a handler, the present instant is finished first. */
  pause(reason?: string): void;
  /** Withdraws one reason to pause. */
  resume(reason?: string): void;
  /** Runs `duration` of game time at once, also while paused. All that is due fires, in order. */
  skip(duration: Duration): SkipResult;
  /** Skips to a moment, or to the next time of day such as `'06:00'`: at exactly 06:00, that is a whole day. */
  skipTo(target: Moment<Season> | string): SkipResult;
  /** Ends the running or queued skip once the present instant is finished. Without one it does nothing. */
  stopSkip(): void;
  /**
   * Jumps to a moment, or to a time of the present day, forward or backward, without running the time between. Trackers,
   * `every` and `daily` go on from the new time. Alarms and `after` keep their dates, and those jumped over run at the next
   * advance. From a handler, it stops any skip and takes effect once the present instant is finished.
   */
  setTime(target: Moment<Season> | string): void;

  /** Calls `tracker.clockUpdate` as each game minute begins. */
  track(tracker: Tracker<Timestamp<Weekday, Season>>, options?: TimerOptions): Unsubscribe;
  /** Calls `handler` at each multiple of `period` from 00:00 on the first day: for 15 minutes, on :00, :15, :30 and :45. */
  every(
    period: Duration,
    handler: (now: Timestamp<Weekday, Season>) => void,
    options?: TimerOptions,
  ): Unsubscribe;
  /** Calls `handler` each day at a time such as `'18:00'`. */
  daily(
    time: string,
    handler: (now: Timestamp<Weekday, Season>) => void,
    options?: TimerOptions,
  ): Unsubscribe;
  /** Calls `handler` once. {@link restore} cancels it: use an alarm for what must survive a save. */
  after(
    delay: Duration,
    handler: (now: Timestamp<Weekday, Season>) => void,
    options?: TimerOptions,
  ): Unsubscribe;
  /**
   * Sets an alarm, which is saved. Any number may share a name.
   *
   * @param when - A delay, a moment that is not past, or the next time of day such as `'06:00'`.
   * @param data - JSON-safe data for its handlers. It is copied.
   * @returns A function that cancels it, until the next {@link restore}.
   */
  setAlarm<Name extends keyof Alarms & string>(
    name: Name,
    when: Duration | Moment<Season> | string,
    ...data: undefined extends Alarms[Name] ? [data?: Alarms[Name]] : [data: Alarms[Name]]
  ): Unsubscribe;
  /**
   * Like {@link setAlarm}, with a key that is saved too. It replaces any alarm of this name and key, and counts as set now in
   * the order of its instant. A key is free again from when its alarm starts to ring.
   *
   * @returns A function that cancels it, until it is replaced or until the next {@link restore}.
   * @throws On bad input, and the alarm that had the key stays.
   * @example
   * {@includeCode ../../examples/keyed-alarms.ts}
   */
  setKeyedAlarm<Name extends keyof Alarms & string>(
    name: Name,
    key: AlarmKey,
    when: Duration | Moment<Season> | string,
    ...data: undefined extends Alarms[Name] ? [data?: Alarms[Name]] : [data: Alarms[Name]]
  ): Unsubscribe;
  /** The alarm of this name and key, if it has yet to ring. */
  findAlarm<Name extends keyof Alarms & string>(
    name: Name,
    key: AlarmKey,
  ): PendingAlarm<Alarms[Name]> | undefined;
  /** Cancels the alarm of this name and key, and returns whether there was one. */
  cancelAlarm<Name extends keyof Alarms & string>(name: Name, key: AlarmKey): boolean;
  /** Calls `handler` whenever an alarm of this name rings. */
  onAlarm<Name extends keyof Alarms & string>(
    name: Name,
    handler: (data: Alarms[Name], now: Timestamp<Weekday, Season>) => void,
  ): Unsubscribe;
  /** Cancels the alarms of this name, with a key or not, or only those whose data `matches`, and returns how many. */
  cancelAlarms<Name extends keyof Alarms & string>(
    name: Name,
    matches?: (data: Alarms[Name]) => boolean,
  ): number;
  /** Drives a system that has its own queue. At one instant, systems run in the order in which they were attached. */
  attach(system: ClockSystem): Unsubscribe;
  /**
   * The alarms, trackers and timers, in the order in which they will next run.
   *
   * @param max - Lists only the first so many, in a time that does not depend on the rest.
   */
  scheduled(max?: number): ScheduledItem[];

  /** The time and the alarms. A handler may call it. */
  save(): SavedClock;
  /**
   * Takes a save's time and alarms, and fires nothing. It keeps trackers, re-phases `every` and `daily`, and cancels
   * `after`. From a handler, it also ends the frame or skip.
   *
   * @throws If the save is damaged, foreign, newer, or from a day of another length. Nothing has changed then.
   */
  restore(saved: SavedClock): void;
  /** Whether {@link dispose} has been called. */
  readonly disposed: boolean;
  /** Removes all alarms, trackers, timers, systems and listeners for good: adding one afterwards throws. */
  dispose(): void;
}
