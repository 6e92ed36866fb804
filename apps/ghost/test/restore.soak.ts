import { savedRandom } from '@tickwork/demo-kit/sim';
import { survivesSave } from '@tickwork/demo-kit/soak';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { damaged, isRefused, junk } from '../../../tooling/damage';
import { withPlainCrowds } from '../../../tooling/saves';
import current from './fixtures/save-game-v1.json';
import version1 from './fixtures/save-v1.json';
import { randomPlay } from './random-play';

test('a save of version 1 loads, in the middle of a chase', () => {
  const sim = randomPlay.start(7);
  sim.restore(version1);
  const { format: _, version: __, random, ...parts } = version1;
  expect(withPlainCrowds(sim.save().parts)).toEqual(
    withPlainCrowds({ ...parts, random: savedRandom(random) }),
  );
  expect(sim.snapshot().ghost.state).toEqual('chase');
});

test('a save-game file of version 1 loads', () => {
  const sim = randomPlay.start(7);
  sim.restore(current);
  expect(withPlainCrowds(sim.save().parts)).toEqual(withPlainCrowds(current.parts));
});

test('a damaged save is refused and changes nothing, or the game plays on from it', () => {
  const saves = fc.oneof(
    { arbitrary: damaged(version1), weight: 10 },
    { arbitrary: damaged(current), weight: 10 },
    junk,
  );
  const property = fc.property(saves, survivesSave(randomPlay, isRefused));
  expect(() =>
    fc.assert(property, { numRuns: 100, endOnFailure: true, includeErrorInReport: true }),
  ).not.toThrow();
});
