export { createCalendar } from './calendar/calendar';
export type {
  Calendar,
  CalendarName,
  CalendarOptions,
  DateParts,
  DefaultSeason,
  DefaultWeekday,
  Duration,
  Moment,
  Timestamp,
} from './calendar/types';
export { createClock } from './clock/clock';
export type {
  AlarmKey,
  Clock,
  ClockEvents,
  ClockOptions,
  ClockSystem,
  PendingAlarm,
  SavedAlarm,
  SavedClock,
  ScheduledItem,
  SkipResult,
  TimeJump,
  TimerOptions,
  Tracker,
} from './clock/types';
export { createFixedLoop, type FixedLoop, type FixedLoopOptions, type StepObserver } from './fixed-loop';
export { createSun, type Sun, type SunOptions } from './sun';
