// A calendar of its own, saved by an alarm's handler while another alarm, a tracker and two timers are still due at that instant.
import { createCalendar, createClock } from '@tickwork/time-tracker';

function setUp() {
  const calendar = createCalendar({ hoursPerDay: 20, seasons: ['wet', 'dry'], daysPerSeason: [40, 25] });
  const clock = createClock({ calendar, start: { year: 2, season: 'wet', day: 40, hour: 18 } });
  const log = [];
  const note = (name, data = null) => log.push([clock.ticks, name, data]);
  let minutes = 0;
  clock.track({ clockUpdate: () => minutes++ });
  clock.every({ minutes: 30 }, () => note('half hour', minutes));
  clock.daily('19:00', () => note('curfew'));
  for (const name of ['keg', 'bell']) clock.onAlarm(name, (data) => note(name, data));
  return { clock, log };
}

export function write() {
  const { clock } = setUp();
  let saved: unknown;
  clock.onAlarm('autosave', () => {
    saved = clock.save();
  });
  clock.setAlarm('autosave', '19:00');
  clock.setAlarm('bell', '19:00');
  clock.update(0.37);
  clock.setAlarm('keg', { hours: 3 }, { id: 7, brew: ['mead', 'æl'], aged: null, cask: { oak: true } });
  clock.setAlarm('keg', { hours: 3 }, 0);
  clock.setAlarm('bell', { year: 3, season: 'dry', day: 25 }, 'far off');
  clock.skip({ hours: 1 });
  return saved;
}

export function read(saved) {
  const { clock, log } = setUp();
  clock.onAlarm('autosave', () => log.push('saved again'));
  clock.restore(saved);
  const loaded = clock.calendar.format(clock.now);
  clock.skip({ hours: 3 });
  return { loaded, log, later: clock.calendar.format(clock.now), pending: clock.scheduled() };
}
