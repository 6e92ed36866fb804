// Turns seeds and the names of streams into states. Saved games and recordings depend on every bit of this.
import { refuse } from '@tickwork/internal';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/** 2^32 over the golden ratio. */
const GOLDEN = 0x9e3779b1;
const WARM_UP_DRAWS = 8;

/** The finaliser of Appleby's MurmurHash3: each bit of the word changes about half of the result's. */
function mix(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

/** Stirs a value into all four words. */
function absorb(words: number[], value: number): void {
  words[0] ^= value;
  for (let i = 0; i < 8; i++) words[i & 3] = mix((words[i & 3] + words[(i + 3) & 3] + GOLDEN) | 0);
}

/** The state that a key leads to from `origin`. The number 7 and the string '7' are different keys. */
export function derive(origin: readonly number[], what: string, key: number | string): number[] {
  if (typeof key !== 'string' && !Number.isSafeInteger(key)) refuse(what, 'a safe integer or a string', key);
  const text = `${typeof key} ${key}`;
  const words = [...origin];
  for (let i = 0; i < text.length; i++) absorb(words, text.charCodeAt(i));
  // A state of all zeros would never leave zero.
  words[0] |= 1;
  return words;
}

/** The state before a seed's first draw. */
export function stateOfSeed(seed: number | string): readonly number[] {
  if (typeof seed !== 'number' || seed >>> 0 !== seed) return derive([0, 0, 0, 0], 'A seed', seed);
  // Small seeds start alike, so the seed is hashed and the first draws are dropped.
  const generator = xoroshiro128plus(Math.imul(seed ^ (seed >>> 15), GOLDEN));
  for (let i = 0; i < WARM_UP_DRAWS; i++) generator.next();
  return generator.getState();
}
