import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import version1 from '../fixtures/npc-world-v1.json';
import { at, doors, places, village, workday } from './village';

/** The fixture's game: Ben in the porch doorway at 08:10, in the rain, with an added cat that is held. */
function reload(schedule = workday, options = {}) {
  const game = village(schedule, options);
  game.clock.skipTo('08:10');
  game.take();
  return { ...game, result: game.world.restore(version1) };
}

test('format version 1, saved in a doorway, gives exactly one of that NPC, still on its way', () => {
  const { world, ben, take, result } = reload();
  const entered = [];
  for (const scene of ['home', 'farm'])
    world.watch(scene, { enter: ({ id }) => entered.push(`${id} ${scene}`) });
  expect([result, take(), entered, world.fact('rain')]).toEqual([
    { replanned: [], dropped: [] },
    [],
    ['ben farm', 'cat farm'],
    true,
  ]);
  expect(world.save()).toEqual(version1);
  expect([ben('08:40'), world.where('cat').status]).toEqual(['at town 10', 'held']);
});

test('a save made by a timer, before the NPCs have had their turn, loses no event', () => {
  const first = village(workday);
  let saved = {};
  first.clock.daily('08:00', () => {
    saved = first.save();
  });
  first.clock.skipTo('09:00');
  const second = village(workday);
  second.load(saved);
  second.clock.skipTo('09:00');
  expect(second.take()).toEqual(first.take());
});

test('a walk that a navmesh has snapped to the ground is restored as it was', () => {
  const content = { map: { walk: (_, ...ends) => ends.map(({ x, z }) => ({ x, y: 0.25, z: z + 0.1 })) } };
  const [first, second] = [village(workday, content), village(workday, content)];
  first.clock.skipTo('08:05');
  expect([second.load(first.save()).replanned, second.save()]).toEqual([[], first.save()]);
});

test('removals and new schedules are saved, and a restore undoes later ones', () => {
  const content = { npcs: { zoe: { home: 'bed' } } };
  const first = village(workday, content);
  const start = first.save();
  first.world.remove('zoe');
  first.world.reschedule('ben', [{ at: '07:00', go: 'field' }]);
  const second = village(workday, content);
  second.load(first.save());
  first.load(start);
  expect([second.world.npcs, second.ben('09:00'), first.world.npcs, first.ben('09:00')]).toEqual([
    ['ben'],
    'at farm 5',
    ['ben', 'zoe'],
    'at town 10',
  ]);
});

describe('a save from older content loads, and replans from where the NPC was', () => {
  const { counter: _counter, ...withoutCounter } = places;
  test.each([
    ['its row has changed', [{ at: '08:00', go: 'field' }], {}, 'at farm 5'],
    [
      'its place has moved',
      workday,
      { places: { ...places, counter: { scene: 'town', position: at(3) } } },
      'at town 3',
    ],
    ['its place is gone', [{ at: '08:00', go: 'field' }], { places: withoutCounter }, 'at farm 5'],
    [
      'a door has moved',
      workday,
      { map: { doors: [doors[0], { ...doors[1], fromAt: at(2) }] } },
      'at town 10',
    ],
    ['it is faster', workday, { ben: { speed: 2 } }, 'at town 10'],
  ])('when %s', (_, schedule, options, end) => {
    const { ben, take, result } = reload(schedule, options);
    expect([ben(), take(), result.replanned]).toEqual(['walking farm 0', [], ['ben']]);
    expect(ben('08:35')).toBe(end);
  });

  test('when NPCs have come and gone', () => {
    const { field: _field, ...rest } = places;
    const { world, result } = reload(workday, { places: rest, npcs: { zoe: { home: 'bed' } } });
    expect([world.npcs, result]).toEqual([['ben', 'zoe'], { replanned: ['zoe'], dropped: ['cat'] }]);
  });
});

test('a foreign, newer or mistimed save is refused', () => {
  const { world, clock } = village(workday);
  expect(() => world.restore(clock.save())).toThrow('not a saved NPC world');
  expect(() => world.restore({ ...version1, version: 3 })).toThrow('version 3');
  expect(() => world.restore(version1)).toThrow('Restore the clock first');
});

test('a save with any one value damaged is refused with nothing changed, or loads a world that runs', () => {
  const paths = (data, path = []) => [
    path,
    ...(data && typeof data === 'object'
      ? Object.keys(data).flatMap((key) => paths(data[key], [...path, key]))
      : []),
  ];
  const junk = fc.constantFrom(undefined, null, -1, 1e300, Number.NaN, 'junk', [], {}, true);
  fc.assert(
    fc.property(fc.constantFrom(...paths(version1).slice(1)), junk, (path, value) => {
      const saved = structuredClone(version1);
      path.slice(0, -1).reduce((data, key) => data[key], saved)[path.at(-1)] = value;
      const { world, clock } = reload();
      try {
        world.restore(saved);
      } catch (error) {
        expect([error.message, world.save()]).toEqual([expect.stringMatching(/save|cat/), version1]);
      }
      clock.skip({ hours: 30 });
      expect(
        world.npcs.map((id) => Object.values(world.where(id).position).some(Number.isNaN)),
      ).not.toContain(true);
    }),
    { numRuns: 400 },
  );
});
