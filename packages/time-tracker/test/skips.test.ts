import { expect, test, vi } from 'vitest';
import { play, recordedClock, systemAt } from './recorded-clock';

test('skips to the next such time, a whole day when it is that time, also while paused', () => {
  const { clock } = recordedClock({ start: '01:00' });
  clock.pause();
  expect(clock.skipTo('06:00')).toEqual({ status: 'arrived', fromTicks: 60 * 36_000, toTicks: 360 * 36_000 });
  clock.skipTo('06:00');
  expect(clock.now).toMatchObject({ day: 2, hour: 6 });
});

test('takes missing larger parts from the present, and changes nothing for a time that is past', () => {
  const { clock, log, note } = recordedClock({ start: { season: 'summer', day: 3 } });
  clock.skipTo({ day: 5, hour: 6 });
  clock.events.onAny(note('event'));
  expect(clock.skipTo({ day: 4 }).status).toBe('past');
  expect([clock.calendar.format(clock.now), log]).toEqual(['Year 1, summer 5, 06:00', []]);
});

test('runs a machine that restarts its own timer as often as it would awake', () => {
  const { clock, log, note } = recordedClock({ start: '22:00' });
  const start = () => clock.after({ hours: 2.5 }, () => note('done')() && start());
  start();
  clock.skipTo('06:00');
  expect(log).toEqual(['done 00:30', 'done 03:00', 'done 05:30']);
});

test('costs only its events', () => {
  const { clock } = recordedClock();
  const nextTick = vi.fn(() => Infinity);
  clock.attach({ nextTick, runNext() {} });
  clock.skip({ days: 1_000_000 });
  expect(nextTick.mock.calls.length).toBeLessThan(5);
  expect(clock.minutes).toBe(1440e6);
});

test('finishes the instant at which it is stopped, then reports once, even if a handler threw', () => {
  const { clock, log, note } = recordedClock();
  clock.daily('03:00', () => clock.stopSkip());
  clock.attach(systemAt(clock, [180, 181], () => log.push(`system ${clock.skipping}`)));
  clock.events.on('skipped', ({ status, toTicks }) =>
    log.push(`${status} ${toTicks === clock.ticks} ${clock.skipping}`),
  );
  expect(clock.skip({ hours: 8 }).status).toBe('stopped');
  expect(log.splice(0)).toEqual(['system true', 'stopped true false']);
  clock.after({ minutes: 0 }, () => clock.skip({}));
  clock.after({ hours: 1 }, note('later'));
  expect(() => clock.skip({ hours: 1 })).toThrow('at least one');
  expect(log).toEqual(['system true', 'later 04:00', 'arrived true false']);
});

test.each([1 / 90, 1 / 9, 30, 144])('passes out at 02:00 alike at %f fps', (fps) => {
  const { clock, log, note } = recordedClock({ start: '01:00' });
  clock.daily('02:00', () => log.push(clock.skipTo('06:00').status));
  clock.every({ hours: 2 }, () => note(clock.skipping)());
  clock.events.on('skipped', note('skipped'));
  play(clock, 90, fps);
  expect(log).toEqual(['queued', 'false 02:00', 'true 04:00', 'true 06:00', 'skipped 06:00']);
  expect(clock.minutes).toBe(390);
});

test.each([
  ['04:00', '06:00'],
  ['08:00', '08:00'],
])('ends a skip to %s with a pass-out in it at %s', (target, end) => {
  const { clock, log, note } = recordedClock();
  clock.daily('02:00', () => clock.skipTo('06:00'));
  clock.events.on('skipped', note('skipped'));
  expect([clock.skipTo(target).status, log]).toEqual(['arrived', [`skipped ${end}`]]);
});

test('ends a skip that leads to itself for ever', () => {
  const { clock } = recordedClock();
  clock.daily('02:00', () => clock.skipTo('02:00'));
  expect(() => clock.update(121)).toThrow('10000 times in a row');
  expect(clock.skipping).toBe(false);
});

test('sets the time without running anything; alarms keep their dates', () => {
  const { clock, log, note } = recordedClock({ start: '06:00' });
  clock.daily('08:00', note('daily'));
  clock.onAlarm('keg', note('keg'));
  clock.setAlarm('keg', { hours: 1 });
  clock.after({ hours: 7 }, note('after'));
  clock.events.onAny((name, { fromTicks, toTicks }) => log.push(`${name} ${(toTicks - fromTicks) / 36_000}`));
  clock.setTime('12:00');
  expect(log.splice(0)).toEqual(['timeSet 360']);
  clock.update(0);
  clock.setTime({ hour: 7 });
  clock.update(400);
  expect(log).toEqual(['keg 12:00', 'timeSet -300', 'daily 08:00', 'after 13:00']);
});

test.each([1 / 25, 60])('loops time from a handler alike at %f fps, and stops a skip', (fps) => {
  const { clock, log, note, time } = recordedClock();
  clock.daily('00:10', () => clock.setTime('00:00'));
  clock.daily('00:10', note('end'));
  play(clock, 25, fps);
  expect([log, clock.minutes]).toEqual([['end 00:10', 'end 00:10'], 5]);
  expect([clock.skip({ hours: 1 }).status, time()]).toEqual(['stopped', '00:00']);
});
