import { survivesSave } from '@tickwork/demo-kit/soak';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { damaged, isRefused, junk } from '../../../tooling/damage';
import sealed from './fixtures/save-game-v1.json';
import version1 from './fixtures/save-v1.json';
import { randomPlay } from './random-play';

test.each([version1, sealed])(
  'a released save in $format loads, in the middle of a search on the second island',
  (saved) => {
    const sim = randomPlay.start(7);
    sim.restore(saved);
    expect(sim.save().parts).toEqual(sealed.parts);
    const { seed, score, progress, level, seeker } = version1;
    expect(sim.save().parts).toEqual({ game: { seed }, score: { total: score }, progress, level, seeker });
    expect([sim.level.name, sim.seeker.current]).toEqual(['Pond', 'search']);
  },
);

test('a damaged save is refused and changes nothing, or the game plays on from it', () => {
  const saves = fc.oneof(
    ...[version1, sealed].map((saved) => ({ arbitrary: damaged(saved), weight: 10 })),
    junk,
  );
  const property = fc.property(saves, survivesSave(randomPlay, isRefused));
  expect(() =>
    fc.assert(property, { numRuns: 300, endOnFailure: true, includeErrorInReport: true }),
  ).not.toThrow();
});
