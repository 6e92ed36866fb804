import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';

/** Seeded numbers from 0 to below 1. */
export interface Random {
  (): number;
  /** The generator's state, for {@link restoreRandom}. */
  save(): number[];
}

function wrap(generator: RandomGenerator): Random {
  return Object.assign(() => uniformFloat64(generator), { save: () => [...generator.getState()] });
}

/** Creates a generator. Small seeds start alike, so the seed is hashed and the first draws are dropped. */
export function createRandom(seed: number): Random {
  const generator = xoroshiro128plus(Math.imul(seed ^ (seed >>> 15), 0x9e3779b1));
  for (let i = 0; i < 8; i++) generator.next();
  return wrap(generator);
}

/** Creates a generator that goes on from a saved state. */
export function restoreRandom(state: readonly number[]): Random {
  return wrap(xoroshiro128plusFromState(state));
}
