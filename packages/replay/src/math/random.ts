import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { Random } from './api';
import { float, int, pick, shuffle, weighted } from './draws';
import { FORMAT, readSave, VERSION } from './saved-random';
import { derive, stateOfSeed } from './seeding';

function startAt(start: readonly number[]): Random {
  let origin = start;
  let generator = xoroshiro128plusFromState(start);
  const draw = (): number => uniformFloat64(generator);
  const methods: Pick<Random, keyof Random> = {
    int: (min, max) => int(draw, min, max),
    float: (min, max) => float(draw, min, max),
    pick: (items) => pick(draw, items),
    weighted: (items, weightOf) => weighted(draw, items, weightOf),
    shuffle: (items) => shuffle(draw, items),
    split: (name) => startAt(derive(origin, "A stream's name", name)),
    save: () => ({ format: FORMAT, version: VERSION, state: [...generator.getState()], origin: [...origin] }),
    restore(saved) {
      const read = readSave(saved);
      origin = read.origin;
      generator = xoroshiro128plusFromState(read.state);
    },
  };
  return Object.assign(draw, methods);
}

/**
 * Creates a seeded generator, Blackman and Vigna's xoroshiro128+, to use in place of `Math.random`.
 *
 * @param seed - Any safe integer, 0 included, or any string.
 */
export function createRandom(seed: number | string): Random {
  return startAt(stateOfSeed(seed));
}
