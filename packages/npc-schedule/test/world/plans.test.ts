import { expect, test } from 'vitest';
import { to, town } from './town';

const plans = [
  { name: 'rainy', when: { rain: true }, rows: to('inn') },
  { name: 'visit', days: ['sat'], when: { hearts: { atLeast: 6 } }, use: 'rainy' },
  { name: 'usual', rows: [...to('pond', { data: { line: 'hello' } }), { at: '00:30', go: 'home' }] },
];

test('the first plan that fits in the morning lasts the day, its night and a reload', () => {
  const { clock, world, save } = town({ ada: { plans } });
  clock.skipTo('10:00');
  world.setFact('rain', true);
  const later = town({ ada: { plans } });
  expect(later.load(save())).toEqual({ replanned: [], dropped: [] });
  later.clock.skipTo('00:15');
  expect(later.world.explain('ada')).toMatchObject({ plan: 'usual', place: 'pond', data: { line: 'hello' } });
  expect(later.world.explain('ada').plans[0].reason).toBe('It did not fit when the day started.');
  later.clock.skipTo('01:00');
  expect(later.world.where('ada').place).toBe('bed');
  later.clock.skipTo('10:00');
  expect(later.world.explain('ada').summary).toMatch(/plan is "rainy".*rain to be true/);
  world.choosePlan('ada');
  expect(world.where('ada').place).toBe('inn');
});

test('facts that are set as the day starts still choose its plan', () => {
  const { clock, world } = town({ ada: { plans } });
  clock.skipTo('06:00');
  world.setFact('rain', true);
  expect(world.explain('ada').plan).toBe('rainy');
});

test('a shared plan sees each NPC’s own facts and home', () => {
  const shared = {
    friendly: { when: { hearts: { atLeast: 6 } }, rows: [...to('pond'), { at: '12:00', go: 'home' }] },
  };
  const { clock, world } = town(
    { ada: { plans: ['friendly'] }, ben: { home: 'inn', plans: ['friendly'], schedule: to('bench') } },
    { plans: shared },
  );
  world.setFact('hearts', 6, 'ben');
  clock.skipTo('13:00');
  expect([world.explain('ada').plan, world.explain('ben').plan, world.where('ben').place]).toEqual([
    undefined,
    'friendly',
    'inn',
  ]);
  expect([world.fact('hearts'), world.fact('hearts', 'ben')]).toEqual([0, 6]);
});

test('a chance comes up at its rate, by the seed, the NPC and the day alone', () => {
  const npc = { plans: [{ name: 'lucky', chance: 0.25, rows: [] }] };
  const days = (name, seed, others = {}) => {
    const { world } = town({ ...others, [name]: npc }, { seed });
    return Array.from({ length: 400 }, (_, day) =>
      Number(world.timeline(name, day * 1440).at(-1).plan === 'lucky'),
    ).join('');
  };
  expect(days('ada', 7).replaceAll('0', '').length / 400).toBeCloseTo(0.25, 1);
  expect(days('ada', 7, { abe: npc })).toBe(days('ada', 7));
  expect(new Set([days('ada', 7), days('ada', 8), days('ben', 7)]).size).toBe(3);
});

test.each([
  [{ hearts: { atLeast: 3, atMost: 3 } }, true],
  [{ hearts: { above: 3 } }, false],
  [{ sky: { oneOf: ['grey', 'blue'] } }, true],
  [{ sky: { not: 'blue' } }, false],
  [{ not: { rain: true, hearts: 3 } }, true],
  [{ anyOf: [{ rain: true }, { hearts: { below: 4 } }] }, true],
  [{ anyOf: [] }, false],
])('%j is %s', (when, holds) => {
  const { world } = town({ ada: { ownFacts: { hearts: 3 }, schedule: [{ at: '01:00', go: 'inn', when }] } });
  expect(world.where('ada').place).toBe(holds ? 'inn' : 'bed');
});

test.each([
  [[2], 'bed inn bed'],
  [{ atLeast: 2 }, 'bed inn inn'],
  [{ atMost: 1 }, 'inn bed bed'],
])('years %j', (years, places) => {
  const { world } = town({ ada: { schedule: to('inn', { years, until: '24:00' }) } });
  expect([0, 1, 2].map((year) => world.timeline('ada', year * 112 * 1440).at(-1).place).join(' ')).toBe(
    places,
  );
});

test('several facts are one change, or none', () => {
  const schedule = [{ at: '01:00', go: 'inn', when: { rain: true, hearts: 0 } }];
  const { world, log } = town({ ada: { schedule } });
  expect(() => world.setFacts({ rain: true, harts: 1 })).toThrow('Did you mean "hearts"');
  expect(world.fact('rain')).toBe(false);
  world.setFacts({ rain: true, hearts: 1 });
  expect(log).toEqual([]);
});

test('resetSchedule lets patched content apply again', () => {
  const { world, save } = town({ ada: { plans } });
  world
    .addFact('quest', true)
    .reschedule('ada', { plans: [{ name: 'quest', when: { quest: true }, rows: to('bench') }] });
  const patched = town({ ada: { schedule: to('pew') } });
  patched.load(save());
  patched.clock.skipTo('10:00');
  expect(patched.world.where('ada').place).toBe('bench');
  patched.world.resetSchedule('ada');
  expect(patched.world.where('ada').place).toBe('pew');
});

test.each([
  [
    [
      { name: 'a', use: 'b' },
      { name: 'b', use: 'a' },
    ],
    /ada, plan "a": "use" goes round/,
  ],
  [
    [
      { name: 'rainy', rows: [] },
      { name: 'b', use: 'rainey' },
    ],
    /Did you mean "rainy"/,
  ],
  [
    [
      { name: 'a', rows: [] },
      { name: 'a', rows: [] },
    ],
    /two plans "a"/,
  ],
  [['toString'], /no shared plan "toString"/],
  [[null], /must be an object/],
  [[{ name: 'a', chance: 50, rows: [] }], /from 0 to 1/],
  [[{ name: 'a', when: { sky: { atLeast: 1 } }, rows: [] }], /needs a number/],
  [[{ name: 'a', when: { hearts: { atleast: 1 } }, rows: [] }], /Did you mean "atLeast"/],
  [[{ name: 'a', rows: to(['inn', 'pnod']) }], /plan "a", row 1: .*"pond"/],
  [[{ name: 'a', rows: to('inn', { data: { f: Number.NaN } }) }], /data/],
])('bad plans %j are refused', (bad, cause) => expect(() => town({ ada: { plans: bad } })).toThrow(cause));

test('in a crowd of hundreds, turns still come by time and then by name', () => {
  const npcs = Array.from({ length: 300 }, (_, i) => [
    `n${i}`,
    { speed: 1 + (i % 13) / 50, schedule: [{ at: `07:0${i % 7}`, go: 'inn' }] },
  ]);
  const { clock, world } = town(Object.fromEntries(npcs));
  const arrivals = [];
  world.events.on('arrived', ({ minutes, npc }) => arrivals.push({ minutes, npc }));
  clock.skipTo('07:03');
  world.hold('n0');
  world.release('n0');
  clock.skipTo('08:00');
  expect(arrivals.filter(({ minutes }) => minutes > 420)).toHaveLength(300);
  expect(arrivals).toEqual(arrivals.toSorted((a, b) => a.minutes - b.minutes || (a.npc < b.npc ? -1 : 1)));
});

test("a plan's weekday may be its first three letters", () => {
  const { clock, world } = town({ ada: { plans } });
  world.setFact('hearts', 6);
  const week = [2, 3, 4, 5, 6, 7, 8].map((day) => {
    clock.skipTo({ day, hour: 10 });
    return [clock.calendar.at(clock.minutes).weekday, world.explain('ada').plan];
  });
  expect(week.filter(([, plan]) => plan === 'visit')).toEqual([['saturday', 'visit']]);
});
