import { createCalendar, createClock } from '@tickwork/time-tracker';
import { expect, test, vi } from 'vitest';
import { play, recordedClock, systemAt } from './recorded-clock';

test.each([7, 30, 60, 75, 144, 165])('makes every second exactly a minute at %i fps', (fps) => {
  const clock = createClock();
  for (let second = 1; second <= 60; second++) {
    play(clock, 1, fps);
    expect(clock.minutes).toBe(second);
  }
});

test('does not drift in seven hours of frames that are not whole ticks', () => {
  const clock = createClock({ minutesPerSecond: 10 / 7 });
  play(clock, 7 * 3600, 144);
  expect(clock.minutes).toBe(36_000);
});

test('follows 19:59 with 00:00 on a 20-hour day', () => {
  const clock = createClock({ calendar: createCalendar({ hoursPerDay: 20 }), start: '19:59' });
  const before = clock.now;
  clock.update(0.5);
  expect(clock.now).toBe(before);
  clock.update(0.5);
  expect(clock.now).toMatchObject({ day: 2, hour: 0, minute: 0, totalMinutes: 1200 });
});

test('stays paused until every reason is resumed, and stands still at speed 0', () => {
  const clock = createClock({ speed: 4 });
  clock.pause('menu');
  clock.pause('blur');
  clock.resume('blur');
  clock.update(1);
  expect([clock.paused, clock.minutes]).toEqual([true, 0]);
  clock.resume('menu');
  clock.update(1);
  clock.speed = 0;
  clock.update(1);
  expect([clock.paused, clock.minutes]).toEqual([false, 4]);
});

test('runs alarms, then trackers and timers as registered, then systems', () => {
  const { clock, log, note } = recordedClock();
  clock.attach(
    systemAt(clock, [1, 1], (item) => {
      log.push(`system ${item}`);
      if (item === 0) clock.after({ minutes: 0 }, () => log.push('between'));
    }),
  );
  clock.daily('00:01', note('daily'));
  clock.track({ clockUpdate: note('tracker') });
  clock.after({ minutes: 1 }, note('after'));
  clock.every({ minutes: 1 }, note('every'));
  clock.onAlarm('bell', (data) => log.push(data));
  clock.setAlarm('bell', '00:01', 'first');
  clock.setAlarm('bell', { minute: 1 }, 'second');
  clock.update(1.5);
  expect(log.join()).toBe(
    'first,second,daily 00:01,tracker 00:01,after 00:01,every 00:01,system 0,between,system 1',
  );
});

test('keeps every() on the quarter hours, and gives each call its own time', () => {
  const clock = createClock({ start: '06:07' });
  const seen = [];
  clock.every({ minutes: 15 }, (now) => seen.push([now.minute, now === clock.now, clock.minutes]));
  clock.update(40);
  expect(seen).toEqual([
    [15, true, 375],
    [30, true, 390],
    [45, true, 405],
  ]);
});

test('gives the other trackers their tick when one leaves, and a new one the next', () => {
  const { clock, log, note } = recordedClock();
  const off = clock.track({
    clockUpdate() {
      off();
      off();
      clock.track({ clockUpdate: note('new') });
    },
  });
  clock.track({ clockUpdate: note('other') });
  clock.update(2);
  expect(log).toEqual(['other 00:01', 'other 00:02', 'new 00:02']);
});

test.each([0.1, 30, 144])('pauses and changes speed at the very instant of the handler, at %f fps', (fps) => {
  const { clock, log, note } = recordedClock();
  clock.after({ minutes: 3 }, () => Object.assign(clock, { speed: 4 }));
  play(clock, 10, fps);
  expect(clock.minutes).toBe(31);
  clock.daily('00:40', () => clock.pause());
  clock.attach(systemAt(clock, [40, 40.01], note('system')));
  play(clock, 10, fps);
  expect([clock.minutes, log]).toEqual([40, ['system 00:40']]);
});

test('runs the rest and reaches its time before it throws', () => {
  const { clock, log, note } = recordedClock();
  clock.every({ minutes: 2 }, () => clock.update(1));
  clock.every({ minutes: 2 }, note('next'));
  expect(() => clock.update(3)).toThrow("from one of the clock's own handlers");
  expect([clock.minutes, log]).toEqual([3, ['next 00:02']]);
  expect(() => clock.update(1000)).toThrow("500 of the clock's handlers threw");
  expect(() => clock.update(0.5)).not.toThrow();
});

test('copies alarm data, cancels alarms, and tells of those that nobody hears', () => {
  const clock = createClock();
  const [rang, unheard] = [vi.fn(), vi.fn()];
  clock.onAlarm('keg', rang);
  clock.events.on('alarmUnheard', unheard);
  const data = { id: 1 };
  clock.setAlarm('keg', { hours: 1 }, data);
  data.id = 2;
  clock.setAlarm('keg', { hours: 1 }, data);
  clock.setAlarm('keg', { hours: 1 }, { id: 3 })();
  clock.setAlarm('constructor', { hours: 1 }, 5);
  expect(clock.cancelAlarms('keg', ({ id }) => id === 2)).toBe(1);
  clock.skip({ hours: 1 });
  expect(rang).toHaveBeenCalledExactlyOnceWith({ id: 1 }, clock.now);
  expect(unheard).toHaveBeenCalledExactlyOnceWith({ name: 'constructor', data: 5 });
});

test('lists what is scheduled, soonest first, until it is disposed', () => {
  class Crops {
    clockUpdate() {}
  }
  const clock = createClock();
  clock.daily('18:00', function payBin() {});
  clock.every({ minutes: 15 }, () => {}, { label: 'chime' });
  clock.track(new Crops());
  clock.setAlarm('keg', { minutes: 1.5 });
  expect(clock.scheduled()).toEqual([
    { kind: 'tracker', label: 'Crops', due: 1, period: 1 },
    { kind: 'alarm', label: 'keg', due: 1.5, period: undefined },
    { kind: 'every', label: 'chime', due: 15, period: 15 },
    { kind: 'daily', label: 'payBin', due: 1080, period: 1440 },
  ]);
  clock.dispose();
  expect(clock.scheduled()).toEqual([]);
  expect(() => clock.track(new Crops())).toThrow('disposed');
});

test('runs 300,000 items of a system at one instant, a past one now, and none once detached', () => {
  const clock = createClock({ start: '01:00' });
  let count = 0;
  const off = clock.attach(systemAt(clock, [...new Array(300_000).fill(5), 61], () => count++));
  clock.update(0);
  off();
  clock.update(5);
  expect(count).toBe(300_000);
});

test('ends loops that never let time move, and works afterwards', () => {
  const clock = createClock();
  const again = () => clock.after({ minutes: 0 }, again);
  again();
  expect(() => clock.update(1)).toThrow('the last is after "again"');
  for (const [tick, message] of [
    [0, 'still due'],
    [undefined, 'gave undefined'],
  ]) {
    const off = clock.attach({ nextTick: () => tick, runNext() {} });
    expect(() => clock.skip({ hours: 1 })).toThrow(message);
    off();
  }
  clock.update(1);
  expect([clock.minutes, clock.skipping]).toEqual([2, false]);
});

test.each([
  [(clock) => clock.update(), 'dt must be'],
  [(clock) => clock.update(-1), 'dt must be'],
  [(clock) => clock.update(1e300), 'cannot reach'],
  [(clock) => Object.assign(clock, { speed: Number.NaN }), 'speed must be'],
  [(clock) => clock.skip({ hours: -1 }), 'zero or more'],
  [(clock) => clock.skip(8), 'must be an object'],
  [(clock) => clock.skipTo('25:00'), 'not a time of day'],
  [(clock) => clock.setTime({ totalMinutes: -1 }), 'cannot reach'],
  [(clock) => clock.every({ minutes: 0 }, () => {}), 'at least one tick'],
  [(clock) => clock.daily('06:00'), 'must be a function'],
  [(clock) => clock.track(() => {}), 'clockUpdate must be'],
  [(clock) => clock.attach({}), 'nextTick must be'],
  [(clock) => clock.setAlarm('a', { hour: 1 }), 'which is past'],
  [(clock) => clock.setAlarm('a', '07:00', { seen: new Set() }), '"seen" is a Set'],
  [(clock) => clock.setAlarm('a', '07:00', new Date(0)), 'it is a Date'],
  [(clock) => clock.setAlarm('a', '07:00', [Number.NaN]), 'is NaN'],
  [() => createClock({ minutesPerSecond: 0 }), 'above zero'],
  [() => createClock({ start: { hour: 24 } }), 'from 0 to 23'],
])('refuses bad input and changes nothing %#', (call, message) => {
  const clock = createClock({ start: '06:00' });
  expect(() => call(clock)).toThrow(message);
  clock.update(1);
  expect([clock.minutes, clock.scheduled()]).toEqual([361, []]);
});
