import { savedRandom } from '@tickwork/demo-kit/sim';
import { checkPlay, survivesSave } from '@tickwork/demo-kit/soak';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { damaged, isRefused, junk } from '../../../tooling/damage';
import { withPlainCrowds } from '../../../tooling/saves';
import sealed from './fixtures/save-game-v3.json';
import version1 from './fixtures/save-v1.json';
import version2 from './fixtures/save-v2.json';
import { randomPlay } from './random-play';

function partsOf({ state, things = [], random, mesh, crowd }) {
  const { venue } = sealed.parts;
  return {
    venue,
    random: savedRandom(random),
    state: { ...state, agentsAsked: state.agents },
    things,
    mesh,
    crowd,
  };
}

test('a save of version 1 loads, with its walkers and a closed gate', () => {
  const sim = randomPlay.start(7);
  sim.restore(version1);
  expect(withPlainCrowds(sim.save().parts)).toEqual(withPlainCrowds(partsOf(version1)));
  expect([sim.crowd.size > 3, sim.mesh.gates.some((gate) => !sim.mesh.isOpen(gate))]).toEqual([true, true]);
});

test.each([version2, sealed])('a save in $format loads, with its crate, gate and mud', (saved) => {
  const sim = randomPlay.start(7);
  sim.restore(saved);
  expect(withPlainCrowds(sim.save().parts)).toEqual(withPlainCrowds(partsOf(version2)));
  expect([sim.things.all.length, sim.mesh.isOpen('Gate 1'), sim.mesh.costOf('Mud 1')]).toEqual([3, false, 7]);
});

test('whatever the visitor does, the lab can be saved and goes on the same', () => {
  expect(checkPlay(randomPlay, { steps: 4000, reloadEvery: 61, compareEvery: 10 })).toEqual({
    status: 'same',
  });
});

test('a damaged save is refused and changes nothing, or the game plays on from it', () => {
  const saves = fc.oneof(
    ...[version1, version2, sealed].map((save) => ({ arbitrary: damaged(save), weight: 10 })),
    junk,
  );
  const property = fc.property(saves, survivesSave(randomPlay, isRefused));
  expect(() =>
    fc.assert(property, { numRuns: 200, endOnFailure: true, includeErrorInReport: true }),
  ).not.toThrow();
});
