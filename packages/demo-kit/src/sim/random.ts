import { createRandom as createSeeded } from '@tickwork/replay/math';
import { savedRandom } from './legacy';

/** A generator of `@tickwork/replay/math` that saves only its four words. */
export interface Random {
  (): number;
  /** The generator's state, for {@link restoreRandom}. */
  save(): number[];
}

function wrap(random: ReturnType<typeof createSeeded>): Random {
  return Object.assign(() => random(), { save: () => [...random.save().state] });
}

/** Creates a generator. */
export function createRandom(seed: number): Random {
  return wrap(createSeeded(seed));
}

/** Creates a generator that goes on from a saved state. */
export function restoreRandom(state: readonly number[]): Random {
  const random = createSeeded(0);
  random.restore(savedRandom(state));
  return wrap(random);
}
