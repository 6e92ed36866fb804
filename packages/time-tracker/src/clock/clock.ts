import { createEventBus, type EventBus, type EventBusView, type Unsubscribe } from '@tickwork/event-bus';
import { checkFunction } from '@tickwork/internal';
import { checkCalendar, createCalendar } from '../calendar/calendar';
import type {
  Calendar,
  CalendarName,
  DefaultSeason,
  DefaultWeekday,
  Duration,
  Moment,
  Timestamp,
} from '../calendar/types';
import { checkFields, checkKey, checkName, checkNonNegative, checkPositive, checkText } from '../checks';
import { checkTicks, TICKS_PER_MINUTE, toTicks } from '../ticks';
import { Alarms } from './alarms';
import { Driver } from './driver';

import { readData } from './json';
import { FORMAT, readSave, VERSION } from './read-save';
import { Repeats } from './repeats';
import { type Plan, Timeline } from './timeline';
import type {
  AlarmKey,
  Clock,
  ClockEvents,
  ClockOptions,
  ClockSystem,
  PendingAlarm,
  SavedClock,
  ScheduledItem,
  SkipResult,
  TimerOptions,
  Tracker,
} from './types';
import { alarmTickOf, lengthOf, nextTickOf, tickOf } from './when';

type Handler = (now: Timestamp) => void;

/** Checks what users pass, and hands it to the part that does the work. */
class GameClock implements Clock {
  readonly events: EventBusView<ClockEvents>;
  readonly calendar: Calendar;
  readonly #minutesPerSecond: number;
  readonly #bus: EventBus<ClockEvents>;
  readonly #timeline: Timeline;
  readonly #driver: Driver;
  readonly #alarms: Alarms;
  readonly #repeats: Repeats;
  #disposed = false;

  constructor(options: ClockOptions) {
    checkFields("createClock's argument", options, ['calendar', 'start', 'minutesPerSecond', 'speed']);
    const { calendar = createCalendar(), start = { day: 1 }, minutesPerSecond = 1, speed = 1 } = options;
    checkCalendar(calendar);
    checkPositive('minutesPerSecond', minutesPerSecond, ' To stop time, use speed or pause().');
    this.calendar = calendar;
    this.#minutesPerSecond = minutesPerSecond;
    this.#timeline = new Timeline(calendar, checkTicks(tickOf(calendar, start, 0)));
    this.#bus = createEventBus({ onError: this.#timeline.failures.add });
    this.#driver = new Driver(this.#timeline, this.#bus, minutesPerSecond * TICKS_PER_MINUTE);
    this.#alarms = new Alarms(this.#timeline, this.#bus);
    this.#repeats = new Repeats(this.#timeline);
    this.events = this.#bus.view;
    this.speed = speed;
  }

  get now(): Timestamp {
    return this.#timeline.now;
  }

  get minutes(): number {
    return this.#timeline.ticks / TICKS_PER_MINUTE;
  }

  get ticks(): number {
    return this.#timeline.ticks;
  }

  get ticksPerMinute(): number {
    return TICKS_PER_MINUTE;
  }

  get minutesPerSecond(): number {
    return this.#minutesPerSecond;
  }

  get speed(): number {
    return this.#driver.speed;
  }

  set speed(speed: number) {
    checkNonNegative('speed', speed);
    this.#driver.speed = speed;
  }

  get disposed(): boolean {
    return this.#disposed;
  }

  get paused(): boolean {
    return this.#driver.pauses.size > 0;
  }

  get skipping(): boolean {
    return this.#driver.skipping;
  }

  get revision(): number {
    return this.#timeline.revision;
  }

  update(dt: number): void {
    checkNonNegative('dt', dt);
    this.#driver.update(dt);
  }

  pause(reason = 'pause'): void {
    checkText('A reason to pause', reason);
    this.#driver.pauses.add(reason);
  }

  resume(reason = 'pause'): void {
    checkText('A reason to pause', reason);
    this.#driver.pauses.delete(reason);
  }

  skip(duration: Duration): SkipResult {
    return this.#driver.skipTo(this.#driver.origin + lengthOf(this.calendar, duration));
  }

  skipTo(target: Moment | string): SkipResult {
    return this.#driver.skipTo(nextTickOf(this.calendar, target, this.#driver.origin));
  }

  stopSkip(): void {
    this.#driver.stopSkip();
  }

  setTime(target: Moment | string): void {
    const ticks = checkTicks(tickOf(this.calendar, target, this.#driver.origin));
    this.#repeats.forget();
    this.#driver.setTime(ticks);
  }

  track(tracker: Tracker, options?: TimerOptions): Unsubscribe {
    checkFunction("A tracker's clockUpdate", tracker?.clockUpdate);
    const className = tracker.constructor?.name ?? 'Object';
    const label = className === 'Object' ? '' : className;
    const plan = this.#plan('tracker', (now) => tracker.clockUpdate(now), options, label);
    return this.#repeats.add(plan, TICKS_PER_MINUTE, 0);
  }

  every(period: Duration, handler: Handler, options?: TimerOptions): Unsubscribe {
    const ticks = lengthOf(this.calendar, period);
    if (ticks === 0)
      throw new RangeError(`every() needs a period of at least one tick, 1/${TICKS_PER_MINUTE} minute.`);
    return this.#repeats.add(this.#plan('every', handler, options), ticks, 0);
  }

  daily(time: string, handler: Handler, options?: TimerOptions): Unsubscribe {
    const offset = toTicks(this.calendar.parseTime(time));
    return this.#repeats.add(
      this.#plan('daily', handler, options),
      toTicks(this.calendar.minutesPerDay),
      offset,
    );
  }

  after(delay: Duration, handler: Handler, options?: TimerOptions): Unsubscribe {
    const due = checkTicks(this.ticks + lengthOf(this.calendar, delay));
    return this.#timeline.add(this.#plan('after', handler, options), due);
  }

  setAlarm(name: string, when: Duration | Moment | string, ...[data]: [data?: unknown]): Unsubscribe {
    return this.#setAlarm(name, when, data);
  }

  setKeyedAlarm(
    name: string,
    key: AlarmKey,
    when: Duration | Moment | string,
    ...[data]: [data?: unknown]
  ): Unsubscribe {
    return this.#setAlarm(name, when, data, checkKey("An alarm's key", key));
  }

  findAlarm(name: string, key: AlarmKey): PendingAlarm | undefined {
    checkName("An alarm's name", name);
    return this.#alarms.find(name, checkKey("An alarm's key", key));
  }

  cancelAlarm(name: string, key: AlarmKey): boolean {
    checkName("An alarm's name", name);
    return this.#alarms.cancelKey(name, checkKey("An alarm's key", key));
  }

  onAlarm(name: string, handler: (data: unknown, now: Timestamp) => void): Unsubscribe {
    this.#checkAlive();
    checkName("An alarm's name", name);
    checkFunction("An alarm's handler", handler);
    return this.#alarms.on(name, handler);
  }

  cancelAlarms(name: string, matches?: (data: unknown) => boolean): number {
    checkName("An alarm's name", name);
    if (matches !== undefined) checkFunction('matches', matches);
    return this.#alarms.cancel(name, matches);
  }

  attach(system: ClockSystem): Unsubscribe {
    this.#checkAlive();
    checkFunction("A system's nextTick", system?.nextTick);
    checkFunction("A system's runNext", system.runNext);
    return this.#timeline.attach(system);
  }

  scheduled(max = Infinity): ScheduledItem[] {
    if (max !== Infinity) checkNonNegative('max', max);
    return this.#timeline.queue.earliest(max).map(({ kind, label, due, period }) => ({
      kind,
      label,
      due: due / TICKS_PER_MINUTE,
      period: period > 0 ? period / TICKS_PER_MINUTE : undefined,
    }));
  }

  save(): SavedClock {
    // The carried part of a tick is left out: it depends on how the frames were cut, and equal times must save alike.
    return {
      format: FORMAT,
      version: VERSION,
      minutesPerDay: this.calendar.minutesPerDay,
      ticks: this.ticks,
      alarms: this.#alarms.save(),
      stillDue: this.#repeats.save(),
    };
  }

  restore(saved: SavedClock): void {
    this.#checkAlive();
    const { ticks, alarms, stillDue } = readSave(saved, this.calendar);
    const { queue } = this.#timeline;
    this.#driver.reset();
    for (const entry of queue.list(({ period }) => period === 0)) queue.remove(entry);
    this.#alarms.forget();
    this.#timeline.jumpTo(ticks);
    this.#repeats.restore(stillDue);
    for (const alarm of alarms) this.#alarms.set(alarm.name, alarm.ticks, alarm.data, alarm.key);
  }

  dispose(): void {
    this.#disposed = true;
    this.#driver.reset();
    this.#timeline.clear();
    this.#alarms.dispose();
    this.#bus.dispose();
  }

  #setAlarm(name: string, when: Duration | Moment | string, data: unknown, key?: AlarmKey): Unsubscribe {
    this.#checkAlive();
    checkName("An alarm's name", name);
    const due = alarmTickOf(this.calendar, when, this.ticks);
    return this.#alarms.set(name, due, readData(`The data of alarm "${name}"`, data), key);
  }

  #plan(kind: Plan['kind'], run: Handler, options: TimerOptions = {}, defaultLabel?: string): Plan {
    this.#checkAlive();
    checkFunction(`The handler of ${kind}()`, run);
    checkFields("A timer's last argument", options, ['label']);
    const { label = defaultLabel ?? run.name } = options;
    checkText('label', label);
    return { kind, run, label };
  }

  #checkAlive(): void {
    if (this.#disposed) throw new Error('This clock has been disposed. Create a new one.');
  }
}

/**
 * Creates a game clock. It reads no real time: call {@link Clock.update} with each step's seconds.
 *
 * @typeParam Alarms - The data of each alarm, by name, so that a misspelt alarm fails to compile.
 * @example
 * {@includeCode ../../examples/start.ts}
 */
export function createClock<
  Alarms = Record<string, unknown>,
  Weekday extends CalendarName = DefaultWeekday,
  Season extends CalendarName = DefaultSeason,
>(options?: ClockOptions<Weekday, Season>): Clock<Alarms, NoInfer<Weekday>, NoInfer<Season>>;
/** With `Alarms` named and a calendar of your own, weekdays and seasons are plain strings unless you name them too. */
export function createClock<Alarms = never>(
  // Closed unless `Alarms` is named, or a misspelt season would fall through to here and compile.
  options: [Alarms] extends [never] ? never : ClockOptions & Required<Pick<ClockOptions, 'calendar'>>,
): Clock<Alarms>;
export function createClock(options: ClockOptions = {}): unknown {
  return new GameClock(options);
}
