import type { SavedRandom } from '@tickwork/replay/math';

/** The four words that a released save holds of its generator, as that generator's `restore` takes and checks them. */
export function savedRandom(words: unknown): SavedRandom {
  const state = words as SavedRandom['state'];
  return { format: 'tickwork/random', version: 1, state, origin: state };
}
