import { createNpcWorld, lintSchedules } from '@tickwork/npc-schedule';
import { createSceneGraph } from '@tickwork/scene-routing';
import { createCalendar, createClock } from '@tickwork/time-tracker';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';

const spot = (scene, x, more) => ({ scene, position: { x, y: 0, z: 0 }, ...more });

/** At the default speeds, 15 m take ten minutes. */
function village(npcs, { calendar, facts = { rain: false, sky: 'blue' }, places } = {}) {
  const doors = [
    { id: 'gate', from: 'town', to: 'field' },
    { id: 'hatch', from: 'town', to: 'cellar', key: 'staff' },
  ];
  return {
    clock: createClock({ calendar: createCalendar(calendar) }),
    map: createSceneGraph({ scenes: ['town', 'field', 'cellar', 'island'], doors }),
    facts,
    places: {
      inn: spot('town', 0, { capacity: 9 }),
      well: spot('town', 15),
      bench: spot('town', 0, { capacity: 2 }),
      bus: spot('town', 0, { offstage: true }),
      barn: spot('field', 90),
      vault: spot('cellar', 0),
      hut: spot('island', 0),
      ...places,
    },
    npcs: Object.fromEntries(
      Object.entries(npcs).map(([name, npc]) => [
        name,
        { home: 'inn', ...(Array.isArray(npc) ? { schedule: npc } : npc) },
      ]),
    ),
  };
}
const lint = (...content) => lintSchedules(village(...content));
const kinds = (...content) => lint(...content).map(({ kind, npc, row }) => `${kind} ${npc} ${row}`);
const visit = (go, more) => ({ at: '08:00', until: '12:00', go, ...more });

test('unknown names come with a suggestion, and other NPCs are still checked', () => {
  const npcs = {
    ann: [visit('wel', { when: { rian: true } })],
    bo: { keys: ['staf'] },
    cy: [visit('hut')],
    di: [visit('mill')],
  };
  expect(lint(npcs, { places: { mill: spot('twon', 0) } }).map(({ message }) => message)).toEqual(
    [/"town"\?/, /"well"\?/, /"rain"\?/, /"staff"\?/, /no way leads there/].map((pattern) =>
      expect.stringMatching(pattern),
    ),
  );
});

test('a key opens the way, a door that is closed now does not bar it, and the game is left alone', () => {
  expect(lint({ ann: [visit('vault')] })).toMatchObject([
    { kind: 'unreachable', message: expect.stringMatching(/"hatch"/) },
  ]);
  const options = village({ ann: { keys: ['staff'], schedule: [visit('vault')] } });
  options.map.close('hatch');
  const before = [options.clock.save(), options.map.save()];
  expect(lintSchedules(options)).toEqual([]);
  expect([options.clock.save(), options.map.save()]).toEqual(before);
});

describe('arrivals', () => {
  test('a row must outlast its walk', () => {
    expect(lint({ ann: [visit('barn', { until: '08:59' })] })).toMatchObject([
      { kind: 'late', row: 0, message: expect.stringMatching(/at 09:00.*gives way at 08:59.*60 minutes/) },
    ]);
    expect(kinds({ ann: [visit('barn', { until: '09:00' })] })).toEqual([]);
  });

  test('a by row is late if a higher priority keeps the NPC', () => {
    const rows = (until) => ({
      ann: [
        visit('bench', { until, priority: 1, when: { rain: true } }),
        { by: '13:00', until: '18:00', go: 'barn' },
      ],
    });
    expect(kinds(rows('12:00'))).toEqual([]);
    expect(lint(rows('12:30'))).toMatchObject([
      { kind: 'late', row: 1, message: expect.stringMatching(/due by 13:00.*when rain = true/) },
    ]);
  });

  test('a walk from the last day of the year to the first is checked', () => {
    const rows = [
      { at: '20:00', go: 'barn', seasons: ['winter'] },
      { at: '08:00', go: 'well', seasons: ['summer'] },
      { at: '08:30', go: 'inn', seasons: ['summer'] },
    ];
    expect(lint({ ann: rows })).toMatchObject([
      { kind: 'late', row: 1, message: expect.stringMatching(/summer 1 of year 2/) },
    ]);
  });
});

describe('rows that never apply', () => {
  test('an outranked row names the winner', () => {
    expect(lint({ ann: [visit('well'), visit('bench', { priority: 1 })] })).toMatchObject([
      { kind: 'never-applies', row: 0, message: expect.stringMatching(/row 2, which has a higher priority/) },
    ]);
  });

  test('weekdays drift through the years unless the weeks fit the seasons', () => {
    const npcs = { ann: [visit('well', { days: ['friday'], dates: [13], seasons: ['spring'] })] };
    expect(kinds(npcs)).toEqual(['never-applies ann 0']);
    expect(kinds(npcs, { calendar: { daysPerSeason: 30 } })).toEqual([]);
    expect(
      kinds({ ann: [visit('well', { dates: [400] })] }, { calendar: { seasons: [], weekdays: [] } }),
    ).toEqual([]);
  });

  test('both booleans can hide a row, but the named values of a string cannot', () => {
    const above = (when) => visit('bench', { priority: 1, when });
    expect(kinds({ ann: [visit('well'), above({ rain: true }), above({ rain: false })] })).toEqual([
      'never-applies ann 0',
    ]);
    expect(kinds({ ann: [visit('well'), above({ sky: 'blue' }), above({ sky: 'grey' })] })).toEqual([]);
  });

  test('with too many facts the lint says so, and still tries each row', () => {
    const facts = Object.fromEntries(Array.from({ length: 40 }, (_, i) => [`quest${i}`, false]));
    const rows = Object.keys(facts).map((name, i) =>
      visit(i === 30 ? 'hut' : 'well', { when: { [name]: true } }),
    );
    expect(kinds({ ann: rows }, { facts })).toEqual(['incomplete ann undefined', 'unreachable ann 30']);
  });
});

describe('bookings', () => {
  test('a place holds its capacity', () => {
    expect(kinds({ ann: [visit('well')], bo: [visit('well')] })).toEqual(['double-booked bo 0']);
    expect(kinds({ ann: [visit('bench')], bo: [visit('bench')] })).toEqual([]);
    expect(kinds({ ann: [visit('bench')], bo: [visit('bench')], cy: [visit('bench')] })).toEqual([
      'double-booked cy 0',
    ]);
    expect(kinds({ ann: [visit('bus')], bo: [visit('bus')] })).toEqual([]);
    expect(kinds({ ann: { home: 'well' }, bo: { home: 'well' } })).toEqual(['double-booked bo undefined']);
  });

  test('the relief may set out before the other leaves', () => {
    expect(kinds({ ann: [visit('well')], bo: [{ by: '12:00', until: '15:00', go: 'well' }] })).toEqual([]);
  });

  test('only facts that can hold together clash', () => {
    const pair = (a, b) => ({ ann: [visit('well', { when: a })], bo: [visit('well', { when: b })] });
    expect(kinds(pair({ rain: true }, { rain: false }))).toEqual([]);
    expect(lint(pair({ rain: true }, { sky: 'grey' }))).toMatchObject([
      { message: expect.stringMatching(/sky = "grey" and rain = true/) },
    ]);
  });
});

test('over random villages, the lint agrees with a world that is played through', () => {
  const calendar = {
    hoursPerDay: 4,
    minutesPerHour: 10,
    weekdays: ['a', 'b'],
    seasons: ['dry', 'wet'],
    daysPerSeason: [2, 1],
  };
  const time = fc.nat(49).map((minutes) => `0${Math.floor(minutes / 10)}:0${minutes % 10}`);
  const some = (...values) => fc.subarray(values, { minLength: 1 });
  const row = fc.record(
    {
      at: time,
      until: time,
      go: fc.constantFrom('inn', 'well', 'bench', 'offstage'),
      days: some('a', 'b'),
      seasons: some('dry', 'wet'),
      dates: some(1, 2),
      when: fc.record({ rain: fc.boolean(), fair: fc.boolean() }, { requiredKeys: [] }),
      priority: fc.nat(1),
    },
    { requiredKeys: ['at', 'go'] },
  );
  const rows = fc.array(row, { maxLength: 3 });
  const places = { well: spot('town', 0) };
  const seen = new Set();

  fc.assert(
    fc.property(fc.record({ ann: rows, bo: rows, cy: rows }), (npcs) => {
      const applied = new Set();
      let crowded = false;
      for (const facts of [0, 1, 2, 3].map((bits) => ({ rain: bits > 1, fair: bits % 2 === 1 }))) {
        const options = village(npcs, { calendar, facts, places });
        const world = createNpcWorld(options);
        for (let day = 0; day < 16; day++)
          for (const npc of world.npcs)
            for (const { index } of world.timeline(npc, day * 40)) applied.add(`${npc} ${index}`);
        for (let minute = 0; minute < 16 * 40; minute++) {
          const guests = (place) => world.npcs.filter((npc) => world.where(npc).place === place).length;
          crowded ||= guests('well') > 1 || guests('bench') > 2;
          options.clock.skip({ minutes: 1 });
        }
      }
      const problems = lint(npcs, { calendar, facts: { rain: false, fair: false }, places });
      const idle = Object.entries(npcs).flatMap(([npc, list]) =>
        list.map((_, i) => `${npc} ${i}`).filter((key) => !applied.has(key)),
      );
      expect(
        problems.filter(({ kind }) => kind === 'never-applies').map(({ npc, row }) => `${npc} ${row}`),
      ).toEqual(idle);
      expect(problems.some(({ kind }) => kind === 'double-booked')).toBe(crowded);
      for (const { kind } of problems) seen.add(kind);
    }),
    { numRuns: 60 },
  );
  expect([...seen].sort()).toEqual(['double-booked', 'never-applies']);
});

test('the lint finds a late walk exactly when a world reports one', () => {
  const row = fc.record({ minute: fc.nat(47), by: fc.boolean(), go: fc.constantFrom('inn', 'well', 'barn') });
  fc.assert(
    fc.property(fc.uniqueArray(row, { selector: ({ go }) => go }), (drawn) => {
      const rows = drawn.map(({ minute, by, go }) => ({
        [by ? 'by' : 'at']: `${8 + Math.floor(minute / 12)}:${String((minute % 12) * 5).padStart(2, '0')}`,
        go,
      }));
      const options = village({ ann: rows });
      let late = false;
      createNpcWorld(options).events.onAny((name, payload) => {
        late ||= name === 'missed' || (name === 'arrived' && payload.late > 0);
      });
      options.clock.skip({ days: 4 });
      expect(lintSchedules(options).some(({ kind }) => kind === 'late')).toBe(late);
    }),
  );
});
