import { readFileSync } from 'node:fs';
import { createCrowd } from '@tickwork/navmesh-movement';
import { createNpcWorld, lintSchedules } from '@tickwork/npc-schedule';
import { createBodies, createMeshWalk } from '@tickwork/npc-schedule/bodies';
import { addSchedules, readContentJson, readScheduleCsv } from '@tickwork/npc-schedule/files';
import { createSceneGraph } from '@tickwork/scene-routing';
import { createCalendar, createClock } from '@tickwork/time-tracker';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { damaged, damagedText, isRefused, junk, unlessRefused, withJunk } from '../../../tooling/damage';
import { expectToRun, expectWhole, expectWorldOrLines } from './abusing';
import { rooms, town } from './bodies-town';
import { at, doors, places, village, workday } from './world/village';

const holds = (inputs, test, numRuns = 120) => fc.assert(fc.property(inputs, test), { numRuns });

const row = {
  by: '09:00',
  until: '11:00',
  go: 'field',
  do: 'dig',
  days: ['monday'],
  seasons: ['spring'],
  dates: [1],
  when: { rain: false },
  priority: 1,
};
const definition = { home: 'bed', speed: 2, keys: ['staff'], schedule: [row, { at: '12:00', go: 'bus' }] };

/** Ben is on his way, Ada is held and rescheduled, Cy was added and is taken over, and Di is gone. */
function scene() {
  const made = village(workday, { start: '07:59', npcs: { ada: { home: 'field' }, di: { home: 'bed' } } });
  made.world.reschedule('ada', [row]);
  made.world.hold('ada', 'talk');
  made.world.takeOver(made.world.add('cy', definition));
  made.world.remove('di');
  made.clock.skipTo('08:15');
  return made;
}

describe('a world', () => {
  const content = {
    facts: { rain: false },
    places: { ...places, bed: { ...places.bed, capacity: 2 } },
    npcs: { definition },
  };
  const setting = () => ({
    clock: createClock(),
    map: createSceneGraph({ scenes: ['home', 'farm', 'town'], doors }),
  });

  it('and the lint agree on bad content', () => {
    holds(
      withJunk([content]),
      ([bad]) => {
        const options = { ...setting(), ...bad };
        const problems = lintSchedules(options);
        const world = unlessRefused(() => createNpcWorld(options));
        if (world) expectToRun({ ...options, world });
        else expect(problems.some(({ kind }) => kind === 'invalid' || kind === 'unknown-name')).toBe(true);
      },
      400,
    );
  });

  it('and the lint refuse a bad clock or map', () => {
    holds(fc.tuple(junk, fc.constantFrom(createNpcWorld, lintSchedules)), ([bad, make]) => {
      for (const options of [
        bad,
        { ...setting(), ...content, clock: bad },
        { ...setting(), ...content, map: bad },
      ])
        expect(() => make(options)).toThrow(/^(clock|map) must come from/);
    });
  });

  it('refuses a clock so fast that walks would never end', () => {
    const clock = createClock({ minutesPerSecond: 2e6 });
    expect(() => createNpcWorld({ ...setting(), ...content, clock })).toThrow('at most 1000000');
  });

  it("takes NPCs with any fields of the game's own, but not in a Map", () => {
    const ben = { home: 'bed', coins: 1n };
    const { world } = village([], { npcs: { ben: Object.assign(ben, { self: ben }) } });
    expect(world.where(world.add('twin', ben)).place).toBe('bed');
    expect(() => createNpcWorld({ ...setting(), places, npcs: new Map([['ben', ben]]) })).toThrow(
      'npcs must be',
    );
  });

  it('restores a damaged or foreign save', () => {
    const saved = scene().save();
    holds(damaged(saved.world), (bad) => expectWhole(scene(), ({ world }) => world.restore(bad)), 400);
    for (const foreign of [saved, saved.clock, saved.map])
      expect(() => scene().world.restore(foreign)).toThrow('not a saved NPC world');
  });

  it.each([
    ...['where', 'motion', 'explain', 'takeOver', 'remove', 'fact', 'restore'].map((method) => [
      method,
      ['ben'],
    ]),
    ['timeline', ['ben', 0]],
    ['hold', ['ben', 'talk']],
    ['release', ['ada', 'talk']],
    ['giveBack', ['cy', { scene: 'town', position: at(1) }]],
    ['setFact', ['rain', true]],
    ['add', ['eve', definition]],
    ['reschedule', ['ben', [row]]],
    ['watch', ['farm', { enter() {}, move() {}, leave() {} }]],
  ])('takes bad arguments of %s', (method, good) => {
    holds(
      withJunk(good),
      (args) => expectWhole(scene(), ({ world }) => world[method](...args)),
      40 * good.length,
    );
  });

  it('stays whole whatever its listeners and watchers do', () => {
    const actions = [
      ({ world }) => world.remove('ben'),
      ({ world }) => world.add('ben', definition),
      ({ world }) => world.release('ada', 'talk'),
      ({ world }) => world.giveBack('cy'),
      ({ world }) => world.setFact('rain', !world.fact('rain')),
      ({ world }) => world.restore(world.save()),
      ({ clock }) => clock.skip({ hours: 1 }),
      ({ map }) => map.close('gate'),
      ({ map }) => map.invalidate('farm'),
      () => {
        throw new Error('A listener failed.');
      },
    ];
    holds(fc.array(fc.constantFrom(...actions)), (script) => {
      const made = scene();
      const act = () => script.pop()?.(made);
      made.world.events.onAny(act);
      isRefused(() => made.world.watch('farm', { move: act, leave: act }));
      for (let hour = 0; hour < 12; hour++) isRefused(() => made.clock.update(60));
      script.length = 0;
      expectToRun(made);
    });
  });
});

describe('files', () => {
  const [sheet, json] = ['csv', 'jsonc'].map((type) =>
    readFileSync(new URL(`./files/fixtures/village.${type}`, import.meta.url), 'utf8'),
  );
  const { content } = readContentJson(json);
  const { schedules } = readScheduleCsv(sheet);
  const bytes = (text) => new TextEncoder().encode(text);

  function start({ calendar, minutesPerSecond, scenes, doors, ...rest }) {
    const clock = createClock({ calendar, minutesPerSecond });
    return { clock, world: createNpcWorld({ clock, map: createSceneGraph({ scenes, doors }), ...rest }) };
  }

  it('a damaged sheet', () => {
    const inputs = fc.oneof(damagedText(sheet), damagedText(sheet).map(bytes), fc.uint8Array());
    holds(inputs, (bad) =>
      expectWorldOrLines(() =>
        start({
          ...content,
          npcs: addSchedules(content.npcs, readScheduleCsv(bad).schedules),
        }),
      ),
    );
  });

  it('damaged content', () => {
    const calendar = {
      hoursPerDay: 24,
      minutesPerHour: 60,
      weekdays: ['monday', 'b'],
      seasons: ['spring'],
      daysPerSeason: 9,
    };
    const full = {
      ...content,
      calendar,
      npcs: { Mara: { ...definition, home: 'loft', schedule: [{ ...row, go: 'pond' }] } },
    };
    const inputs = fc.oneof(
      damagedText(json),
      damaged(full).map((data) => JSON.stringify(data)),
    );
    holds(inputs, (bad) => expectWorldOrLines(() => start(readContentJson(bad).content)), 1000);
  });

  it('bad arguments', () => {
    const options = { file: 'a', timeFormat: 'hhmm', encoding: 'utf-8', maxSize: 9999 };
    const calendar = createCalendar();
    for (const [read, good] of [
      [readScheduleCsv, [bytes(sheet), { ...options, calendar }]],
      [readContentJson, [bytes(json), options]],
      [addSchedules, [content.npcs, schedules]],
    ]) {
      let refusals = 0;
      holds(withJunk(good), (args) => {
        if (isRefused(() => read(...args))) refusals++;
      });
      expect(refusals).toBeGreaterThan(0);
    }
  });

  it("a world names a row's file and line, also among faults that are in no file", () => {
    const misspelt = readScheduleCsv(sheet.replace('pond', 'pnod'), { file: 'village.csv' }).schedules;
    const npcs = addSchedules(content.npcs, misspelt);
    const line = 'village.csv, line 3, column 4: There is no place "pnod". Did you mean "pond"?';
    expect(() => start({ ...content, npcs })).toThrow(
      expect.objectContaining({ name: 'ScheduleFileError', message: line }),
    );
    expect(() => start({ ...content, npcs: { ...npcs, Eve: { home: 'barn', speed: 0 } } })).toThrow(
      `${line}\nEve: speed`,
    );
  });
});

describe('bodies', () => {
  it('take bad options, and leave no agent behind when they refuse them', () => {
    const agent = { radius: 0.3, height: 2, acceleration: 9, turnRate: 5, priority: 0, links: 'auto' };
    holds(withJunk([{ world: 0, crowd: 0, scene: 'home', agent, spawn() {}, remove() {} }]), ([bad]) => {
      const { world, meshes, clock } = town();
      const crowd = createCrowd(meshes.home);
      const options = {
        ...bad,
        world: bad?.world === 0 ? world : bad?.world,
        crowd: bad?.crowd === 0 ? crowd : bad?.crowd,
      };
      const bodies = unlessRefused(() => createBodies(options));
      if (!bodies) return void expect(crowd.size).toBe(0);
      for (let second = 0; second < 4; second++) {
        clock.update(1);
        bodies.update(1);
      }
      expect([bodies.size, crowd.size]).toEqual([0, 0]);
    });
  });

  it('take bad arguments', () => {
    holds(withJunk([0, at(1, 1)]), ([dt, target]) => {
      const { show, run } = town();
      const { bodies } = show('home');
      const body = bodies.get('ben');
      isRefused(() => bodies.update(dt));
      isRefused(() => body.face(target));
      run(0.2);
      expect(body.agent.position).toEqual(at(7, 0));
      expect(body.agent.heading).not.toBeNaN();
    });
  });

  it('walk on bad meshes or with bad options', () => {
    holds(withJunk([{ home: rooms() }, { within: 2, closedGates: 'wait' }]), (args) => {
      const points = unlessRefused(() => createMeshWalk(...args)('home', at(2), at(4)));
      if (points) expect(points).toEqual([at(2), at(4)]);
    });
  });

  it('pair each spawn with one remove, whatever the callbacks do', () => {
    const actions = [
      ({ world }) => world.hold('ben'),
      ({ world }) => world.release('ben'),
      ({ world }) => world.takeOver('ben'),
      ({ world }) => world.giveBack('ben', { scene: 'town', position: at(-3, 3) }),
      ({ world }) => world.add(`npc ${world.npcs.length}`, { home: 'well' }),
      ({ world }) => world.remove(world.npcs.at(-1)),
      ({ clock }) => clock.skip({ minutes: 5 }),
      (_, { bodies }) => bodies.update(0),
      (_, { bodies }) => bodies.dispose(),
      (_, { crowd }) => [...crowd].map((agent) => crowd.remove(agent)),
      () => {
        throw new Error('A callback failed.');
      },
    ];
    holds(fc.array(fc.constantFrom(...actions), { size: 'medium', maxLength: 20 }), (script) => {
      const made = town();
      const live = new Set();
      const paired = [];
      const act = () => script.pop()?.(made, shown);
      const shown = made.show('town', {
        spawn(body) {
          live.add(body);
          act();
        },
        remove(body) {
          paired.push(live.delete(body));
          act();
        },
      });
      for (let frame = 0; frame < 16; frame++)
        for (const work of [act, () => made.run(0.5, undefined, 2)]) isRefused(work);
      isRefused(() => shown.bodies.dispose());
      expect([live.size, shown.crowd.size, paired.includes(false)]).toEqual([0, 0, false]);
    });
  });
});
