import { readFileSync } from 'node:fs';
import { createNpcWorld, lintSchedules } from '@tickwork/npc-schedule';
import { addSchedules, readContentJson, readScheduleCsv } from '@tickwork/npc-schedule/files';
import { createSceneGraph } from '@tickwork/scene-routing';
import { createClock } from '@tickwork/time-tracker';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { damaged, damagedText, isRefused, unlessRefused, withJunk } from '../../../tooling/damage';
import { expectToRun, expectWhole, expectWorldOrLines } from './abusing';
import { town, townOptions } from './world/town';
import { at } from './world/village';

const holds = (inputs, test, numRuns = 100) => fc.assert(fc.property(inputs, test), { numRuns });

const when = {
  anyOf: [{ hearts: { atLeast: 0, below: 9 } }, { sky: { oneOf: ['grey'] } }],
  not: { rain: true },
};
const row = {
  at: '06:00',
  go: ['pew', 'pond'],
  roam: 3,
  data: { line: ['Hi'] },
  when,
  years: { atLeast: 1 },
};
const plans = [
  'shared',
  { name: 'visit', days: ['monday'], years: [1], when, chance: 0.5, use: 'usual' },
  { name: 'usual', rows: [row, { at: '00:30', go: 'home' }] },
];
const errand = {
  go: ['inn'],
  do: 'sit',
  roam: 1,
  data: 1,
  from: { day: 1, hour: 7 },
  until: { day: 1, hour: 9 },
};
const well = { scene: 'town', position: at(50), capacity: 2, spots: [{ position: at(51), facing: 1 }] };
const ada = { home: 'bed', ownFacts: { hearts: 1 }, plans };
const extras = {
  seed: 1,
  dayStarts: '06:00',
  plans: { shared: { when: { rain: true }, rows: [{ at: '09:00', go: 'inn' }] } },
  festivals: { fair: { ...errand, npcs: ['ada'] } },
};

/** Ada strolls, Ben is on an errand to a place that was added, and Cy was added, rescheduled and taken over. */
function scene() {
  const made = town({ ada, ben: ada }, extras);
  const { world, clock } = made;
  clock.skipTo('06:30');
  world.addFact('quest', 1);
  world.addPlace('well', well);
  world.addErrand('ben', { go: 'well', until: { day: 1, hour: 8 } });
  world.reschedule(world.add('cy', ada), { plans });
  world.takeOver('cy');
  world.removePlace('bench');
  clock.skip({ minutes: 2 });
  return made;
}

describe('a world with plans', () => {
  it('and the lint agree on bad content', () => {
    const { places } = townOptions({});
    const content = { ...extras, npcs: { ada }, places: { ...places, well } };
    holds(
      withJunk([content]),
      ([bad]) => {
        const options = { ...townOptions({}), ...bad };
        const problems = lintSchedules(options);
        const world = unlessRefused(() => createNpcWorld(options));
        if (world) expectToRun({ ...options, world });
        else expect(problems.some(({ kind }) => kind === 'invalid' || kind === 'unknown-name')).toBe(true);
      },
      60,
    );
  });

  it('restores a damaged save', () => {
    holds(
      damaged(scene().save().world),
      (bad) => expectWhole(scene(), ({ world }) => world.restore(bad)),
      80,
    );
  });

  it.each([
    ['setFacts', [{ rain: true, hearts: 3 }, 'ada']],
    ['fact', ['hearts', 'ada']],
    ['addFact', ['wind', 2]],
    ['addErrand', [['ada', 'cy'], errand]],
    ['cancelErrand', [1]],
    ['addPlace', ['shed', well]],
    ['removePlace', ['well']],
    ['choosePlan', ['ada']],
    ['resetSchedule', ['cy']],
    ['reschedule', ['ada', { plans, schedule: [row] }]],
    ['setPosition', ['cy', { scene: 'town', position: at(3) }]],
  ])('takes bad arguments of %s', (method, good) => {
    holds(
      withJunk(good),
      (args) => expectWhole(scene(), ({ world }) => world[method](...args)),
      10 * good.length,
    );
  });

  it('stays whole whatever its listeners and watchers do', () => {
    const actions = [
      ({ world }) => world.addErrand(world.npcs, { go: ['well', 'pew'], roam: 2, until: { day: 2 } }),
      ({ world }) => world.cancelErrand(1),
      ({ world }) => world.cancelErrand('fair'),
      ({ world }) => world.removePlace('well'),
      ({ world }) => world.removePlace('pew'),
      ({ world }) => world.addPlace('well', well),
      ({ world }) => world.setFacts({ rain: !world.fact('rain') }),
      ({ world }) => world.choosePlan('ada'),
      ({ world }) => world.resetSchedule('cy'),
      ({ world }) => world.remove('ben'),
      ({ world }) => world.setPosition('cy', { scene: 'town', position: at(3) }),
      ({ world }) => world.restore(world.save()),
      ({ clock }) => clock.skip({ hours: 1 }),
      () => {
        throw new Error('A listener failed.');
      },
    ];
    const test = (script) => {
      const made = scene();
      const act = () => script.pop()?.(made);
      made.world.events.onAny(act);
      isRefused(() => made.world.watch('town', { move: act, leave: act }));
      for (let hour = 0; hour < 6; hour++) isRefused(() => made.clock.update(60));
      script.length = 0;
      expectToRun(made);
    };
    holds(fc.array(fc.constantFrom(...actions)), test, 30);
  });

  it('refuses a `use` that is no name, even one that reads like it', () => {
    for (const use of [['shared'], Object.create(null)])
      expect(() => town({ ada: { plans: [{ name: 'a', use }] } }, extras)).toThrow(
        "use must be a plan's name",
      );
  });

  it('refuses a condition, data or a plan that holds itself', () => {
    const [loop, list] = [{}, []];
    loop.not = loop;
    list.push(list);
    for (const plan of [
      { when: loop, rows: [] },
      { when: { hearts: loop }, rows: [] },
      { rows: [{ ...row, data: list }] },
      { use: 'loop' },
    ])
      expect(isRefused(() => scene().world.reschedule('ada', { plans: [{ name: 'loop', ...plan }] }))).toBe(
        true,
      );
  });
});

describe('files with plans', () => {
  const [sheet, json] = ['csv', 'json'].map((type) =>
    readFileSync(new URL(`./files/fixtures/plans.${type}`, import.meta.url), 'utf8'),
  );

  const start = (options) => ({ clock: options.clock, world: createNpcWorld(options) });

  it('a damaged sheet', () => {
    holds(damagedText(sheet), (bad) =>
      expectWorldOrLines(() => {
        const { schedules, sharedPlans } = readScheduleCsv(bad);
        const options = townOptions({ Ada: {} }, { plans: sharedPlans });
        return start({ ...options, npcs: addSchedules(options.npcs, schedules) });
      }),
    );
  });

  it('damaged content', () => {
    const full = { ...JSON.parse(json), ...extras, facts: townOptions({}).facts, npcs: { ada } };
    full.places = { ...townOptions({}).places, well };
    const test = (bad) =>
      expectWorldOrLines(() => {
        const { calendar, scenes, doors, ...rest } = readContentJson(JSON.stringify(bad)).content;
        return start({ clock: createClock({ calendar }), map: createSceneGraph({ scenes, doors }), ...rest });
      });
    holds(damaged(full), test, 100);
  });

  it.each([{ plans: { fair: 3 } }, { festivals: { fair: null } }])('%j is refused by the reader', (part) => {
    const text = JSON.stringify({ ...JSON.parse(json), npcs: {}, ...part }, null, 1);
    const line = text.split('\n').findIndex((each) => /"fair": (3|null)/.test(each)) + 1;
    expect(() => readContentJson(text)).toThrow(new RegExp(`^line ${line}, .* must be an object`));
  });

  it('bad options', () => {
    let refusals = 0;
    holds(withJunk([{ columns: { Figur: 'npc' }, dayStarts: '06:00' }]), ([options]) => {
      if (isRefused(() => readScheduleCsv(sheet, options))) refusals++;
    });
    expect(refusals).toBeGreaterThan(0);
  });
});
