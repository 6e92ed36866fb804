import { checkPlay, survivesSave } from '@tickwork/demo-kit/soak';
import { createRandom } from '@tickwork/replay/math';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { damaged, isRefused, junk } from '../../../tooling/damage';
import { createSim } from '../src/sim/sim';
import sealed from './fixtures/save-game-v1.json';
import version1 from './fixtures/save-v1.json';
import { run, wall } from './play';
import { randomCommand, randomPlay } from './random-play';
import { build, builtOver, field, order, stage } from './staging';

test('a sandbox fields 5,000, who get out of a wall that is built across them', () => {
  const sim = createSim({ seed: 1, mode: 'sandbox' });
  order(sim, { type: 'callWave' });
  expect(run(sim, 4, () => sim.marchers.active === 5000)).toBe(true);
  expect(build(sim, wall(-5, -10, -2, 10))).toBeUndefined();
  sim.step();
  expect(builtOver(sim)).toEqual([]);
});

test('under random building and selling nobody is inside a building, and the wave comes to an end', () => {
  const random = createRandom(Number(process.env.TICKWORK_SEED ?? 1));
  const goblins = Array.from(
    { length: 40 },
    (_, i) => ['goblin', -26 + (i % 5), Math.floor(i / 5) * 5 - 17] as const,
  );
  const sim = field(stage(), ...goblins, ['ogre', -28, 5], ['ogre', -28, -5], ['wolf', -30, 0]);
  for (let turn = 0; turn < 40; turn++) {
    order(sim, randomCommand(sim, random));
    run(sim, 0.2);
    expect(builtOver(sim)).toEqual([]);
  }
  expect(run(sim, 300, () => sim.state.phase === 'resting')).toBe(true);
});

test('whatever the player does, the game can be saved and goes on the same', () => {
  expect(checkPlay(randomPlay, { steps: 1500, reloadEvery: 97 })).toEqual({ status: 'same' });
});

test('a damaged save is refused and changes nothing, or the game plays on from it', () => {
  const saves = fc.oneof(
    ...[version1, sealed].map((saved) => ({ arbitrary: damaged(saved), weight: 10 })),
    junk,
  );
  const property = fc.property(saves, survivesSave(randomPlay, isRefused));
  expect(() =>
    fc.assert(property, { numRuns: 40, endOnFailure: true, includeErrorInReport: true }),
  ).not.toThrow();
});
