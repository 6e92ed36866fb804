import { survivesSave } from '@tickwork/demo-kit/soak';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { damaged, isRefused, junk } from '../../../tooling/damage';
import version1 from './fixtures/farm-v1.json';
import version2 from './fixtures/farm-v2.json';
import version3 from './fixtures/farm-v3.json';
import { randomPlay } from './random-play';

test('a damaged save is refused and changes nothing, or the game plays on from it', () => {
  const saves = fc.oneof(
    ...[version1, version2, version3].map((save) => ({ arbitrary: damaged(save), weight: 10 })),
    junk,
  );
  const property = fc.property(saves, survivesSave(randomPlay, isRefused));
  expect(() =>
    fc.assert(property, { numRuns: 200, endOnFailure: true, includeErrorInReport: true }),
  ).not.toThrow();
});
