// Runs in any engine: it uses nothing but the language.
import * as maths from '../../src/math';

export const NAMES = [
  'sin',
  'cos',
  'tan',
  'asin',
  'acos',
  'atan',
  'atan2',
  'exp',
  'log',
  'pow',
  'hypot',
] as const;

export const byName = { ...maths };

const view = new DataView(new ArrayBuffer(8));

/** A number of any size and sign, from random bits. */
export function anyNumber(random: maths.Random): number {
  view.setUint32(0, random.int(0, 0xffffffff));
  view.setUint32(4, random.int(0, 0xffffffff));
  return view.getFloat64(0);
}

function checksum(next: (random: maths.Random) => number): number {
  const random = maths.createRandom('checksum');
  let sum = 0;
  for (let i = 0; i < 50_000; i++) {
    const value = next(random);
    // The language leaves the bits of NaN open.
    view.setFloat64(0, Number.isNaN(value) ? 0.123 : value);
    for (const offset of [0, 4]) {
      sum = Math.imul(sum ^ view.getInt32(offset), 0x9e3779b1);
      sum ^= sum >>> 15;
    }
  }
  return sum;
}

function argument(random: maths.Random): number {
  const size = random.pick([1, 10, 700, 1e6, 1e10, 'whole', 'any'] as const);
  if (size === 'any') return anyNumber(random);
  return size === 'whole' ? random.int(-40, 40) : random.float(-size, size);
}

/** A checksum of the bits of each function's results. */
export function checksums(): Record<string, number> {
  return {
    ...Object.fromEntries(
      NAMES.map((name) => [name, checksum((random) => byName[name](argument(random), argument(random)))]),
    ),
    seeds: checksum((random) => maths.createRandom(random.int(-2e9, 6e9)).split('loot')()),
    draws: checksum((random) => random.weighted(random.shuffle([1, 2, 3, 4]), (item) => item)),
  };
}
