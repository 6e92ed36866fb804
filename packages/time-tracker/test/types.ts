import {
  type Calendar,
  type Clock,
  createCalendar,
  createClock,
  type Timestamp,
} from '@tickwork/time-tracker';

const earth = createClock({ start: { season: 'summer', day: 3 } });
const season: 'spring' | 'summer' | 'autumn' | 'winter' = earth.now.season;
// @ts-expect-error: not a season
earth.skipTo({ season: 'sumer' });
// @ts-expect-error: not a season
createClock({ start: { season: 'sumer' } });
// @ts-expect-error: not a weekday
earth.daily('06:00', (now) => now.weekday === 'mondy');
// @ts-expect-error: a duration has hours
earth.skip({ hour: 1 });
// @ts-expect-error: timestamps are immutable
earth.now.hour = 3;
earth.setAlarm('anything', { hours: 1 });

const tropics = createCalendar({ seasons: ['wet', 'dry'], weekdays: [] });
const island = createClock({ calendar: tropics, start: { season: 'dry' } });
const wetOrDry: 'wet' | 'dry' = island.now.season;
const noWeekday: undefined = island.now.weekday;
// @ts-expect-error: not one of this calendar's seasons
createClock({ calendar: tropics, start: { season: 'spring' } });
// @ts-expect-error: not one of this calendar's seasons
tropics.daysIn('spring');
const inline = createClock({ calendar: createCalendar({ hoursPerDay: 20 }) });
const weekday: string = inline.now.weekday;

interface Alarms {
  keg: { id: number };
  dawn: void;
}
const farm = createClock<Alarms>();
farm.setAlarm('keg', { hours: 2 }, { id: 7 });
farm.setAlarm('dawn', '06:00');
farm.onAlarm('keg', (data, now) => data.id + now.hour);
// @ts-expect-error: not an alarm
farm.onAlarm('kegg', () => {});
// @ts-expect-error: its data is missing
farm.setAlarm('keg', { hours: 2 });
farm.setKeyedAlarm('keg', 7, { hours: 2 }, { id: 7 });
farm.findAlarm('keg', 7)?.data.id satisfies number | undefined;
// @ts-expect-error: not an alarm
farm.cancelAlarm('kegg', 7);

const clocks: Clock[] = [earth, island, inline, farm, createClock<Alarms>({ calendar: tropics })];
const calendars: Calendar[] = [earth.calendar, tropics, createCalendar({ seasons: [] })];
const times: Timestamp[] = [earth.now, island.now];
const names: readonly string[] = calendars[0].seasons;

export { clocks, names, noWeekday, season, times, weekday, wetOrDry };
