import { createClock } from '@tickwork/time-tracker';
import { expect, test } from 'vitest';
import v1 from './fixtures/clock-v1.json';
import { play, recordedClock } from './recorded-clock';

test('keeps trackers, re-phases timers, cancels after(), replaces alarms and fires nothing', () => {
  const { clock, log, note } = recordedClock({ start: '06:14' });
  const saved = clock.save();
  clock.skip({ days: 3, minutes: 7 });
  clock.track({ clockUpdate: note('tracker') });
  clock.every({ minutes: 15 }, note('every'));
  clock.after({ minutes: 1 }, note('after'));
  clock.setAlarm('keg', { minutes: 1 });
  clock.events.onAny(note('event'));
  clock.restore(saved);
  expect([log, clock.scheduled().length]).toEqual([[], 2]);
  clock.update(1);
  expect(log).toEqual(['tracker 06:15', 'every 06:15']);
});

test('saves alike at one game time, whatever part of a tick is carried', () => {
  const [stepped, skipped] = [createClock({ speed: 0.37 }), createClock()];
  play(stepped, 1 / 7, 77);
  stepped.skipTo('06:00');
  skipped.skipTo('06:00');
  expect(stepped.save()).toEqual(skipped.save());
});

test.each(['before', 'after'])(
  'loads version 1 with timers registered %s, and finishes its instant',
  (when) => {
    const { clock, log, note } = recordedClock();
    if (when === 'after') clock.restore(v1);
    clock.daily('06:00', note('autosave'));
    clock.daily('06:00', note('rooster'));
    if (when === 'before') clock.restore(v1);
    expect(clock.save()).toEqual(v1);
    clock.onAlarm('keg', ({ id }) => note(`keg ${id}`)());
    clock.onAlarm('bell', note('bell'));
    clock.skip({ hours: 3 });
    expect(log).toEqual(['rooster 06:00', 'bell 06:00', 'keg 7 08:00']);
  },
);

test('ends the skip or frame whose handler restores', () => {
  const { clock, log, note } = recordedClock();
  const saved = clock.save();
  clock.daily('01:00', () => clock.restore(saved));
  clock.daily('01:00', note('never'));
  expect(clock.skip({ hours: 5 }).status).toBe('stopped');
  clock.update(100);
  clock.update(2);
  expect([clock.minutes, log]).toEqual([2, []]);
});

test.each([
  [null, "not a clock's save"],
  [JSON.stringify(v1), 'it is a string'],
  [{ ...v1, format: 'tickwork/crowd' }, '"tickwork/crowd"'],
  [{ ...v1, version: 2 }, 'newer'],
  [{ ...v1, minutesPerDay: 1200 }, '1200 minutes'],
  [{ ...v1, ticks: 0.5 }, 'ticks must be'],
  [{ ...v1, alarms: undefined }, 'alarms must be a list'],
  [{ ...v1, alarms: [...v1.alarms, null] }, 'alarms[2].name'],
  [{ ...v1, alarms: [{ name: 'a', ticks: 1 }] }, 'alarms[0].ticks'],
  [{ ...v1, stillDue: [1] }, 'stillDue[0]'],
])('refuses a bad save and changes nothing %#', (bad, message) => {
  const clock = createClock();
  clock.setAlarm('keg', { hours: 1 });
  const before = clock.save();
  expect(() => clock.restore(bad)).toThrow(message);
  expect(clock.save()).toEqual(before);
});

test('revision rises with setTime and restore, and not as time passes', () => {
  const clock = createClock();
  const revisions = [
    () => clock.update(1),
    () => clock.skip({ hours: 1 }),
    () => clock.setTime('06:00'),
    () => clock.restore(clock.save()),
  ].map((change) => {
    change();
    return clock.revision;
  });
  expect(revisions).toEqual([0, 0, 1, 2]);
});
