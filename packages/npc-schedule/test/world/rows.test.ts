import { createCalendar } from '@tickwork/time-tracker';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { village, workday } from './village';

const placeAt = (schedule, start, options = {}) =>
  village(schedule, { start, ...options }).world.where('ben').place;

test('an NPC is at home until its first row, and a new world puts it at its row in force', () => {
  const rows = [{ at: '08:00', go: 'counter' }];
  expect(village(rows).world.where('ben')).toEqual({
    scene: 'home',
    position: { x: 0, y: 0, z: 0 },
    place: 'bed',
    status: 'at',
  });
  expect(village(rows, { start: { day: 1, hour: 8 } }).ben()).toBe('at town 10');
});

test("when no row has started yet today, yesterday's last row holds, or an older day's", () => {
  expect(
    placeAt(
      [
        { at: '08:00', go: 'counter' },
        { at: '20:00', go: 'field' },
      ],
      { day: 2, hour: 3 },
    ),
  ).toBe('field');
  expect(placeAt([{ at: '08:00', go: 'counter', days: ['monday'] }], { day: 6, hour: 3 })).toBe('counter');
});

test("25:30 belongs to the row's own day, and a window may pass midnight", () => {
  const rows = [
    { at: '25:30', until: '27:00', go: 'field', days: ['monday'] },
    { at: '22:00', until: '02:00', go: 'counter', days: ['friday'] },
  ];
  expect(
    [
      [1, 2],
      [2, 2],
      [2, 3],
      [6, 1],
      [6, 2],
    ].map(([day, hour]) => placeAt(rows, { day, hour })),
  ).toEqual(['bed', 'field', 'bed', 'counter', 'bed']);
});

test('a by row leaves early enough to arrive, by the walk with all doors open, rounded up', () => {
  const { clock, take } = village(
    [
      { at: '07:00', go: 'field' },
      { by: '13:00', go: 'counter' },
    ],
    { ben: { speed: 0.7 } },
  );
  clock.skipTo('12:00');
  take();
  clock.skipTo('14:00');
  expect(take()).toEqual(['12:24 departed counter', '12:45 changedScene town', '12:59 arrived counter']);
});

test('a by row may start on the evening before its day', () => {
  const { clock, take } = village([{ by: '00:10', go: 'counter', days: ['tuesday'] }]);
  clock.skip({ hours: 24 });
  expect([take().filter((line) => !line.includes('Scene'))]).toEqual([
    ['23:30 departed counter', '00:10 arrived counter'],
  ]);
});

test('a fact changes the row in force at once', () => {
  const { world, ben } = village([
    ...workday,
    { at: '08:00', go: 'field', when: { rain: true }, priority: 1 },
  ]);
  expect(ben('09:00')).toBe('at town 10');
  world.setFact('rain', true);
  expect([ben(), ben('09:25'), world.fact('rain')]).toEqual(['walking town 10', 'at farm 5', true]);
});

test('rows work on a 20-hour day with no weeks or seasons', () => {
  const calendar = createCalendar({ hoursPerDay: 20, weekdays: [], seasons: [] });
  const rows = [{ at: '21:00', until: '23:00', go: 'field', dates: [40] }];
  expect(
    [
      [40, 2],
      [41, 2],
      [41, 3],
      [81, 2],
    ].map(([day, hour]) => placeAt(rows, { day, hour }, { calendar })),
  ).toEqual(['bed', 'field', 'bed', 'bed']);
});

test('explain gives the row in force, why the others lost, the route and the lateness', () => {
  const { world, clock } = village([
    { at: '06:00', go: 'bed' },
    { at: '07:00', until: '07:30', go: 'bed' },
    { by: '09:00', go: 'counter', do: 'work', priority: 1 },
    { at: '08:00', until: '12:00', go: 'bed' },
    { at: '08:00', go: 'field', days: ['sunday'] },
    { at: '08:00', go: 'field', when: { rain: true } },
    { at: '18:00', go: 'bed' },
  ]);
  clock.skipTo('08:25');
  world.hold('ben', 'talk');
  clock.skip({ minutes: 7 });
  world.release('ben', 'talk');
  const why = world.explain('ben');
  expect(why).toMatchObject({
    inForce: { index: 2 },
    route: { scenes: ['home', 'farm', 'town'], doors: ['porch', 'gate'] },
    late: 7,
  });
  expect(why.others.map(({ verdict }) => verdict)).toEqual([
    'outranked',
    'over',
    'outranked',
    'other-day',
    'facts',
    'not-yet',
  ]);
  expect(why.summary).toBe(
    'ben is walking through home to counter (work), arriving at 09:07. Row 3 is in force. Late by 7 min.',
  );
});

test('the timeline follows the rule as it is written, hour by hour', () => {
  const calendar = createCalendar({ hoursPerDay: 6, weekdays: ['a', 'b', 'c'], seasons: [] });
  const row = fc.record(
    {
      at: fc.nat(8),
      until: fc.nat(8),
      days: fc.subarray(['a', 'b', 'c']),
      priority: fc.nat(2),
      when: fc.record({ rain: fc.boolean() }),
    },
    { requiredKeys: ['at'] },
  );
  const inForce = (rows, hour) => {
    const started = rows.flatMap(({ at, until, days, priority = 0, when }, index) =>
      Array.from({ length: 6 }, (_, day) => day)
        .filter((day) => !when?.rain && (days?.includes('abc'[day % 3]) ?? true) && day * 6 + at <= hour)
        .map((day) => ({
          index,
          priority,
          start: day * 6 + at,
          end:
            until === undefined
              ? undefined
              : day * 6 + [0, 6, 12].map((wrap) => until + wrap).find((end) => end > at),
        })),
    );
    const base = started
      .filter(({ end }) => end === undefined)
      .sort((p, q) => p.start - q.start || p.priority - q.priority)
      .slice(-1);
    return [...started.filter(({ end }) => end > hour), ...base]
      .sort((p, q) => p.priority - q.priority || p.start - q.start || p.index - q.index)
      .at(-1)?.index;
  };
  fc.assert(
    fc.property(fc.array(row, { maxLength: 6 }), (rows) => {
      const schedule = rows.map((each) => ({
        ...each,
        go: 'bed',
        at: `${each.at}:00`,
        until: each.until === undefined ? undefined : `${each.until}:00`,
      }));
      const { world } = village(schedule, { calendar, start: { day: 1, hour: 0 } });
      const hours = Array.from({ length: 30 }, (_, hour) => hour);
      const shown = hours.map(
        (hour) => world.timeline('ben', hour * 60).find(({ until }) => until > hour * 60).index,
      );
      expect(shown).toEqual(hours.map((hour) => inForce(rows, hour)));
    }),
  );
});

test.each([
  [{ at: '08:00', go: 'countre' }, 'ben, row 1: There is no place "countre". Did you mean "counter"?'],
  [{ at: '08:00', go: 'constructor' }, 'The places are: bed, field'],
  [{ at: '8 o clock', go: 'bed' }, 'at must be a time'],
  [{ at: '08:60', go: 'bed' }, 'at must be a time'],
  [{ go: 'bed' }, 'either "at" or "by"'],
  [{ at: '08:00', go: 'bed', day: ['monday'] }, 'no field "day". Did you mean "days"?'],
  [{ at: '08:00', go: 'bed', days: ['mon'] }, 'Did you mean "monday"?'],
  [{ at: '08:00', go: 'bed', when: { rian: true } }, 'Did you mean "rain"?'],
  [{ at: '08:00', go: 'bed', when: { rain: 'yes' } }, 'must be a boolean'],
  [null, 'A row must be an object'],
])('the row %j is refused with its cause, and changes nothing', (row, message) => {
  expect(() => village([row])).toThrow(message);
  const { world } = village(workday);
  const before = world.save();
  expect(() => world.reschedule('ben', [row])).toThrow(message);
  expect(world.save()).toEqual(before);
});
