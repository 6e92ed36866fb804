import fc from 'fast-check';
import { expect, test } from 'vitest';
import version2 from '../fixtures/npc-world-v2.json';
import { to, town } from './town';

const ada = {
  ownFacts: { hearts: 1 },
  plans: [{ name: 'usual', rows: to(['bench', 'pond'], { roam: 3, data: { line: 'hello' } }) }],
};
const build = () => town({ ada, ben: ada, cy: {} }, { seed: 1 });

test('format version 2 loads whole, with its own seed', () => {
  const { world, load, save } = build();
  expect(load(version2)).toEqual({ replanned: [], dropped: [] });
  expect(save().world).toEqual(version2.world);
  expect([
    world.explain('ada').plan,
    world.fact('hearts', 'ben'),
    world.fact('quest'),
    world.where('cy').place,
  ]).toEqual(['usual', 4, true, 'well']);
});

test('a damaged version 2 is refused with nothing changed, or plays on', () => {
  const pathsIn = (value, path = []) =>
    typeof value === 'object' && value
      ? Object.keys(value).flatMap((key) => [[...path, key], ...pathsIn(value[key], [...path, key])])
      : [];
  const paths = pathsIn(version2.world).filter((path) => path.includes('more'));
  fc.assert(
    fc.property(
      fc.constantFrom(...paths),
      fc.constantFrom(undefined, null, -1, 1e15, 'x', [], {}, [null]),
      (path, junk) => {
        const { clock, world, load, save } = build();
        load(version2);
        const damaged = structuredClone(version2.world);
        path.slice(0, -1).reduce((part, key) => part[key], damaged)[path.at(-1)] = junk;
        try {
          world.restore(damaged);
        } catch (error) {
          expect([error.message, save().world]).toEqual([expect.stringMatching(/save|cy/), version2.world]);
        }
        clock.skip({ hours: 3 });
        expect(world.npcs.map((id) => world.where(id).position.x).every(Number.isFinite)).toBe(true);
      },
    ),
    { numRuns: 150 },
  );
});
