import { survivesSave } from '@tickwork/demo-kit/soak';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { damaged, isRefused, junk } from '../../../tooling/damage';
import { withPlainCrowds } from '../../../tooling/saves';
import sealed from './fixtures/save-game-v1.json';
import version1 from './fixtures/save-v1.json';
import { randomPlay } from './random-play';

test.each([version1, sealed])(
  'a released save in $format loads, with a decoy, a shot and a swing under way',
  (saved) => {
    const sim = randomPlay.start(7);
    sim.restore(saved);
    expect(withPlainCrowds(sim.save().parts)).toEqual(withPlainCrowds(sealed.parts));
    expect([
      sim.state.decoy !== null,
      sim.shots.active > 0,
      [...sim.skeletons].some(({ swing }) => swing),
    ]).toEqual([true, true, true]);
  },
);

test('a damaged save is refused and changes nothing, or the game plays on from it', () => {
  const saves = fc.oneof(
    ...[version1, sealed].map((saved) => ({ arbitrary: damaged(saved), weight: 10 })),
    junk,
  );
  const property = fc.property(saves, survivesSave(randomPlay, isRefused));
  expect(() =>
    fc.assert(property, { numRuns: 200, endOnFailure: true, includeErrorInReport: true }),
  ).not.toThrow();
});
