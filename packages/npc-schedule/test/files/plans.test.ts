import { readFileSync } from 'node:fs';
import { createNpcWorld, lintSchedules } from '@tickwork/npc-schedule';
import { addSchedules, readContentJson, readScheduleCsv } from '@tickwork/npc-schedule/files';
import Ajv from 'ajv';
import { describe, expect, test } from 'vitest';
import { run } from '../../src/cli/run';
import { to, townOptions } from '../world/town';
import { errorsOf, fixture, fixturePath } from './helpers';

const warningsOf = (text, options = {}) =>
  readScheduleCsv(text, options).warnings.map(({ line, message }) => `${line} ${message}`);

describe('sheets', () => {
  test('a plan has a line of its own, or the conditions that all its rows repeat', () => {
    const sheet = readScheduleCsv(fixture('plans.csv'));
    expect(sheet.plans.Ada).toEqual([
      'fair',
      {
        name: 'rainy',
        when: { rain: true },
        rows: [
          { at: '09:00', go: 'inn' },
          { at: '20:00', go: 'home' },
        ],
      },
      { name: 'visit', days: ['saturday'], when: { hearts: { atLeast: 6 } }, chance: 0.5, use: 'rainy' },
      {
        name: 'usual',
        rows: [
          { at: '09:00', go: 'bench | pond', roam: 3 },
          { at: '00:30', go: 'home' },
        ],
      },
    ]);
    const options = {
      ...townOptions({}),
      plans: sheet.sharedPlans,
      npcs: addSchedules({ Ada: { home: 'bed' } }, sheet.schedules),
    };
    const world = createNpcWorld(options);
    options.clock.skipTo('10:00');
    expect([world.explain('Ada').plan, world.where('Ada').place, lintSchedules(options)]).toEqual([
      'usual',
      'bench',
      [],
    ]);
  });

  test('an unknown shared plan is refused at its line', () => {
    const npcs = addSchedules({ Ada: { home: 'bed' } }, readScheduleCsv(fixture('plans.csv')).schedules);
    expect(errorsOf(() => createNpcWorld({ ...townOptions({}), npcs }))).toEqual([
      expect.stringMatching(/^4:1 .*"fair"/),
    ]);
  });

  test('the day command says which plan won, and why', () => {
    const { output } = run(['day', fixturePath('plans.csv'), 'Ada', '--day-starts', '06:00']);
    expect(output).toMatch(
      /Not "rainy". It needs rain to be true.\n.*\nPlan "usual". It is the first that fits.\n06:00-09:00[\s\S]*24:30-30:00/,
    );
  });

  test('headings of databases are read, and others can be mapped', () => {
    const row = { at: '06:00', until: '11:00', go: 'mill' };
    const read = (header, options = {}) =>
      readScheduleCsv(`${header}\nann,6:00,11:00,mill,x`, options).schedules.ann;
    expect(read('npc_id,time_start,time_end,area_id,notes')).toEqual([row]);
    expect(read('npc,at,until,place,area_id')).toEqual([row]);
    expect(
      read('Figur,Von,Bis,Ort,plan', {
        columns: { Figur: 'npc', von: 'at', Bis: 'until', Ort: 'go', plan: null },
      }),
    ).toEqual([row]);
    expect(() => read('npc,at,until,go,x', { columns: { x: 'untill' } })).toThrow('Did you mean "until"');
  });

  test('a row after midnight is warned of only where it will be misread', () => {
    const sheet = (days, plan = '') =>
      `npc,plan,at,go,days\nA,${plan},19:30,inn,${days}\nA,${plan},0:30,bed,${days}`;
    expect(warningsOf(sheet('fri'))).toEqual([expect.stringMatching(/^3 .*write 24:30/)]);
    expect(warningsOf(sheet('', 'p'), { dayStarts: '00:00' })).toEqual([expect.stringMatching(/dayStarts/)]);
    expect([...warningsOf(sheet('')), ...warningsOf(sheet('fri', 'p'), { dayStarts: '06:00' })]).toEqual([]);
  });

  test('a row of higher priority that loses to a later one is warned of', () => {
    const sheet = (until) => `npc,at,until,go,priority\nA,9:00,${until},fair,5\nA,12:00,,inn,`;
    expect([warningsOf(sheet('')), warningsOf(sheet('18:00'))]).toEqual([
      [expect.stringMatching(/^2 .*12:00 to line 3/)],
      [],
    ]);
  });
});

describe('JSON', () => {
  const schema = JSON.parse(readFileSync(new URL('../../schedule.schema.json', import.meta.url), 'utf8'));
  const validate = new Ajv({ allowUnionTypes: true }).compile(schema);
  const sample = JSON.parse(fixture('plans.json'));
  const inPlan = (plan) => ({ npcs: { Ada: { home: 'bed', plans: [{ name: 'p', rows: [], ...plan }] } } });
  const inRow = (row) => inPlan({ rows: to('bed', row) });

  test('notes, nulls and stray spaces are forgiven', () => {
    const content = {
      ...sample,
      ...inRow({ go: ' pond\u00a0', do: null, note: 'why', days: 'n/a' }),
      doors: null,
      scenes: ['town '],
    };
    expect(readContentJson(JSON.stringify(content)).content.npcs.Ada.plans[0].rows).toStrictEqual(to('pond'));
  });

  test.each([
    [{}, true],
    [inRow({ note: 'x', until: null, years: '2+', when: 'hearts > 1' }), true],
    [inRow({ when: { not: { hearts: { oneOf: [1] } } }, years: { atMost: 2 } }), true],
    [inRow({ roam: -1 }), false],
    [inRow({ go: [] }), false],
    [inRow({ by: '10:00' }), false],
    [inRow({ prioritty: 1 }), false],
    [inRow({ when: { hearts: { atleast: 1 } } }), false],
    [inPlan({ chance: 2 }), false],
    [inPlan({ use: 'fair' }), false],
    [inPlan({ name: undefined }), false],
    [{ seed: 0.5 }, false],
    [{ dayStarts: true }, false],
    [{ festivals: { x: { go: 'pond', from: { day: 2 } } } }, false],
    [{ places: undefined }, false],
  ])('the schema and the reader agree on %j', (change, isValid) => {
    const text = JSON.stringify({ ...sample, ...change });
    expect([validate(JSON.parse(text)), errorsOf(() => readContentJson(text)).length === 0]).toEqual([
      isValid,
      isValid,
    ]);
  });
});

describe('the lint', () => {
  const lint = (npcs, rest = {}) =>
    lintSchedules(townOptions(npcs, rest)).map(({ kind, plan }) => `${kind} ${plan}`);
  const only = (limits, go = 'inn', rest = {}) => ({
    plans: [{ name: 'p', ...limits, rows: to(go) }],
    ...rest,
  });
  const unless = (limits) => ({
    plans: [
      { name: 'first', ...limits, rows: [] },
      { name: 'p', rows: to('inn') },
    ],
  });
  const friends = { when: { hearts: { atLeast: 6 } } };

  test.each([
    ['other years', only({ years: [1] }), only({ years: { atLeast: 2 } }), 0],
    ['a later year', only({ years: [3] }), only({ years: { atLeast: 2 } }), 1],
    ['other ranges', only(friends), only({ when: { hearts: { atMost: 5 } } }), 0],
    ['ranges that touch', only(friends), only({ when: { hearts: { atMost: 6 } } }), 1],
    ['a plan that an earlier one rules out', only(friends), unless(friends), 0],
    ['the same, by chance only', only(friends), unless({ ...friends, chance: 0.9 }), 1],
    ['the same, by a fact of its own', only(friends, 'inn', { ownFacts: { hearts: 0 } }), unless(friends), 1],
    ['a choice with room', only({}), only({}, ['inn', 'pond']), 0],
  ])('pairs only what can happen on one day: %s', (_, a, b, count) =>
    expect(lint({ a, b })).toEqual(Array(count).fill('double-booked p')),
  );

  test('finds a choice that is too small', () => {
    const npc = only({}, ['inn', 'pond']);
    expect(lint({ a: npc, b: npc, c: npc })).toEqual(['double-booked p']);
  });

  test('finds plans and rows that never apply', () => {
    expect(lint({ a: unless({}) })).toEqual(['never-applies p']);
    expect(lint({ a: { plans: [{ name: 'p', rows: [{ at: '31:00', go: 'inn' }] }] } })).toEqual([
      'never-applies p',
    ]);
  });
});

test("rescheduling with a sheet's rows brings its plans along", () => {
  const world = createNpcWorld(townOptions({ ada: {} }));
  world.reschedule('ada', readScheduleCsv('npc,plan,at,go\nada,lazy,09:00,inn').schedules.ada);
  world.clock.skipTo('10:00');
  expect(world.explain('ada').plan).toBe('lazy');
});
