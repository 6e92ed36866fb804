import { createCalendar, createClock, createFixedLoop, createSun } from '@tickwork/time-tracker';
import { createDayNightRig } from '@tickwork/time-tracker/three';
import fc from 'fast-check';
import { Scene } from 'three';
import { expect, test } from 'vitest';
import { damaged, isRefused, junk } from '../../../tooling/damage';

const RUNS = { numRuns: 200 };

const noop = () => {};
/** Junk, bare or as a field of a duration or a date. */
const junkTime = fc.oneof(
  junk,
  fc.dictionary(
    fc.constantFrom(
      'weeks',
      'days',
      'hours',
      'minutes',
      'year',
      'season',
      'day',
      'hour',
      'minute',
      'totalMinutes',
    ),
    junk,
    { minKeys: 1, maxKeys: 2 },
  ),
);

function busyClock() {
  const clock = createClock({ start: '06:00' });
  clock.track({ clockUpdate: noop });
  clock.after({ hours: 1 }, noop);
  clock.setAlarm('keg', { hours: 2 }, { id: 7 });
  return clock;
}

const stateOf = (clock) => [clock.save(), clock.scheduled(), clock.speed, clock.paused, clock.revision];

function works(clock) {
  const { ticks } = clock;
  expect(clock.skip({ minutes: 2 }).status).toBe('arrived');
  expect(clock.ticks).toBe(ticks + 2 * clock.ticksPerMinute);
  const saved = JSON.parse(JSON.stringify(clock.save()));
  const copy = createClock({ calendar: clock.calendar });
  copy.restore(saved);
  expect([copy.save(), copy.now]).toEqual([saved, clock.now]);
}

test.each([
  (clock, x) => clock.update(x),
  (clock, x) => Object.assign(clock, { speed: x }),
  (clock, x) => clock.pause(x),
  (clock, x) => clock.resume(x),
  (clock, x) => clock.skip(x),
  (clock, x) => clock.skipTo(x),
  (clock, x) => clock.setTime(x),
  (clock, x) => clock.track(x),
  (clock, x) => clock.track({ clockUpdate: noop }, x),
  (clock, x) => clock.every(x, noop),
  (clock, x) => clock.every({ minutes: 1 }, x),
  (clock, x) => clock.every({ minutes: 1 }, noop, { label: x }),
  (clock, x) => clock.daily(x, noop),
  (clock, x) => clock.daily('06:01', x),
  (clock, x) => clock.after(x, noop),
  (clock, x) => clock.after({ minutes: 1 }, x),
  (clock, x) => clock.setAlarm(x, '07:00'),
  (clock, x) => clock.setAlarm('keg', x),
  (clock, x) => clock.setAlarm('keg', '07:00', x),
  (clock, x) => clock.onAlarm(x, noop),
  (clock, x) => clock.onAlarm('keg', x),
  (clock, x) => clock.cancelAlarms(x),
  (clock, x) => clock.cancelAlarms('keg', x),
  (clock, x) => clock.attach(x),
])('junk is refused or harmless: %s', (call) => {
  fc.assert(
    fc.property(junkTime, (value) => {
      const clock = busyClock();
      const before = stateOf(clock);
      if (isRefused(() => call(clock, value))) expect(stateOf(clock)).toEqual(before);
      for (const { label } of clock.scheduled()) expect(label).toBeTypeOf('string');
      works(clock);
    }),
    RUNS,
  );
});

test('a damaged save is refused and changes nothing, or gives a working clock', () => {
  const source = createClock();
  const saves = [];
  source.setAlarm('keg', { hours: 2 }, { id: 7 });
  source.after({ minutes: 1 }, () => saves.push(source.save()));
  source.track({ clockUpdate: noop });
  source.update(1);
  expect(saves[0].stillDue).toHaveLength(1);
  fc.assert(
    fc.property(fc.oneof(junk, { arbitrary: damaged(saves[0]), weight: 5 }), (saved) => {
      const clock = busyClock();
      const before = stateOf(clock);
      if (isRefused(() => clock.restore(saved))) expect(stateOf(clock)).toEqual(before);
      works(clock);
    }),
    { numRuns: 1000 },
  );
});

test('an advance that would seem to hang is refused, but a long one over little is not', () => {
  const clock = createClock();
  const stop = clock.every({ minutes: 1 }, noop, { label: 'hunger' });
  expect(() => clock.update(1.7e9)).toThrow('would run every "hunger" over 100000000 times');
  expect(() => clock.skip({ days: 1e6 })).toThrow('setTime()');
  expect(clock.ticks).toBe(0);
  stop();
  expect(clock.skip({ days: 1e6 }).status).toBe('arrived');
});

test('handlers that throw or call their clock leave it working', () => {
  const saved = busyClock().save();
  const action = fc.constantFrom(
    () => {
      throw new Error('broken handler');
    },
    (clock) => clock.update(1),
    (clock) => clock.skip({ minutes: 1 }),
    (clock) => clock.stopSkip(),
    (clock) => clock.setTime('06:00'),
    (clock) => clock.restore(saved),
    (clock) => clock.restore(clock.save()),
    (clock) => clock.setAlarm('keg', { minutes: 0 }),
    (clock) => clock.pause(),
  );
  fc.assert(
    fc.property(fc.array(action, { maxLength: 3 }), fc.boolean(), (actions, skips) => {
      const clock = busyClock();
      const stops = actions.map((act) => clock.every({ minutes: 1 }, () => act(clock)));
      isRefused(() => (skips ? clock.skip({ minutes: 3 }) : clock.update(3)));
      for (const stop of stops) stop();
      expect(clock.skipping).toBe(false);
      works(clock);
    }),
    { numRuns: 50 },
  );
});

const calendar = createCalendar();
const loop = (options) => createFixedLoop({ fixedUpdate: noop, ...options });
const rig = (options) => createDayNightRig({ scene: new Scene(), clock: createClock(), ...options });
const fields = (names, call) => names.map((name) => [name, (x) => call({ [name]: x })]);

test.each([
  ...[
    (x) => createClock(x).minutes,
    (x) => createCalendar(x).at(1).hour,
    (x) => createSun(x).angleAt(1),
    (x) => createFixedLoop(x).advance(1),
    (x) => createDayNightRig(x).darkness,
    (x) => createSun().angleAt(x),
    (x) => Number(createSun().isUpAt(x)),
    (x) => loop().advance(x),
    (x) => loop().pause(x) ?? loop().resume(x) ?? 0,
    (x) => calendar.daysIn(x),
    (x) => calendar.at(x).hour,
    (x) => calendar.timestamp(x).hour,
    (x) => calendar.timestamp({ hour: 1 }, x).totalMinutes,
    (x) => calendar.add(x, { days: 1 }).hour,
    (x) => calendar.add({ day: 1 }, x).hour,
    (x) => calendar.compare(x, x),
    (x) => calendar.toMinutes(x),
    (x) => calendar.format(x).length,
    (x) => calendar.format({ day: 1 }, x).length,
    (x) => calendar.parse(x).hour,
    (x) => calendar.parseTime(x),
    (x) => calendar.parseTime(calendar.formatTime(x)),
  ].map((call) => [`${call}`, call]),
  ...fields(['calendar', 'start', 'minutesPerSecond', 'speed'], (options) => createClock(options).now.hour),
  ...fields(
    ['minutesPerHour', 'hoursPerDay', 'weekdays', 'seasons', 'daysPerSeason'],
    (options) => createCalendar(options).at(1e6).day,
  ),
  ...fields(['calendar', 'sunrise', 'daylight'], (options) => createSun(options).angleAt(1)),
  ...fields(['step', 'maxFrame', 'speed', 'fixedUpdate', 'update'], (options) => loop(options).advance(1)),
])('junk is refused, or gives a finite number: %s', (_, call) => {
  const refusals = fc.sample(junkTime, RUNS).filter((value) => {
    let result: unknown;
    if (
      isRefused(() => {
        result = call(value);
      })
    )
      return true;
    expect(result).toSatisfy(Number.isFinite);
    return false;
  });
  expect(refusals.length).toBeGreaterThan(0);
});

test.each(['scene', 'clock', 'sun', 'sunriseHeading', 'tilt', 'shadowRadius', 'looks'])(
  "a rig's junk %s is refused before the scene changes",
  (name) => {
    for (const value of new Set(fc.sample(junk, RUNS))) {
      const scene = new Scene();
      const refused = isRefused(() => rig({ scene, [name]: value }));
      expect(scene.children).toHaveLength(refused ? 0 : 1);
    }
  },
);

test.each([Number.NaN, -1, {}, true])('a look refuses the colour %s', (zenith) => {
  expect(() => rig({ looks: { day: { zenith } } })).toThrow('looks.day.zenith must be a Color');
});
