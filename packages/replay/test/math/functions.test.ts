import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { SOURCE_CONDITION } from '../../../../tooling/workspace';
import * as maths from '../../src/math';
import pinned from '../fixtures/math-checksums.json';
import { anyNumber, byName, checksums, NAMES } from './checksums';

const { createRandom, exp, hypot, log, pow } = maths;

/** Whether a result is within 1e-14 of `Math`'s. Zeros, infinities and NaN must be the same. */
function agrees(name, args) {
  const [got, wanted] = [byName[name](...args), Math[name](...args)];
  if (wanted === 0 || !Number.isFinite(wanted)) return Object.is(got, wanted);
  return Math.abs(got - wanted) <= Math.max(1e-14 * Math.abs(wanted), Number.MIN_VALUE);
}

function expectAgreement(name, argumentsFrom) {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const random = createRandom(seed);
      const cases = Array.from({ length: 500 }, () => argumentsFrom(random));
      expect(cases.filter((args) => !agrees(name, args))).toEqual([]);
    }),
    { numRuns: 10 },
  );
}

const SPECIAL = [
  ...[0, Number.MIN_VALUE, 1e-310, 1e-160, 1e-15, 0.5, 1 - 2 ** -53, 1, 1 + 2 ** -52, 2, 2.5, 3, 22, 23],
  ...[709.78, 709.79, 745.1, 745.2, 1023, 1024, 2 ** 27, 2 ** 31, 2 ** 53 - 1, 1e15, 1e160],
  ...[Number.MAX_VALUE, Infinity, Number.NaN],
].flatMap((value) => [value, -value]);

it.each(NAMES)('has %s agree with Math on special values', (name) => {
  const pairs = SPECIAL.flatMap((first) => SPECIAL.map((second) => [first, second]));
  expect(pairs.filter((args) => !agrees(name, args))).toEqual([]);
});

it.each(NAMES)('has %s agree with Math at every size', (name) => {
  for (const size of [1e-6, 1, 10, 750, 1e6, 3e8])
    expectAgreement(name, (random) => [random.float(-size, size), random.float(-size, size)]);
  expectAgreement(name, (random) => [anyNumber(random), anyNumber(random)]);
});

it.each(['sin', 'cos', 'tan'])('keeps the digits of %s next to quarter turns', (name) => {
  for (const most of [100, 1e6, 1e9])
    expectAgreement(name, (random) => [(random.int(0, most) * Math.PI) / 2]);
});

it('keeps the digits of pow over the whole range of results, and of log next to 1', () => {
  for (const spread of [1e-9, 0.4, 0.999])
    expectAgreement('pow', (random) => {
      const base = 1 + random.float(-spread, spread);
      return [base, random.float(-700, 700) / Math.log(base)];
    });
  expectAgreement('pow', (random) => [random.float(-9, 9), random.int(-40, 40)]);
  expectAgreement('log', (random) => [1 + random.float(-1e-8, 1e-8)]);
});

it('gives hypot any number of arguments', () => {
  expectAgreement('hypot', (random) => Array.from({ length: random.int(0, 5) }, () => random.pick(SPECIAL)));
});

it('is exact where a result is a round number', () => {
  expect([pow(10, 3), pow(10, -3), pow(81, 0.25), pow(4, 1.5), pow(27, 1 / 3)]).toEqual([1e3, 1e-3, 3, 8, 3]);
  expect([hypot(3, 4), hypot(2, 3, 6), log(1), log(Math.E), exp(0), maths.cos(0)]).toEqual([
    5, 7, 0, 1, 1, 1,
  ]);
  expect([maths.sin(Math.PI / 2), maths.cos(Math.PI), maths.atan2(1, 1)]).toEqual([1, -1, Math.PI / 4]);
  for (let power = -1074, wanted = Number.MIN_VALUE; power < 1024; power++, wanted *= 2)
    expect(pow(2, power)).toBe(wanted);
  for (let base = 2n; base < 100n; base++)
    for (let power = 0n; base ** power < 2n ** 53n; power++)
      expect(pow(Number(base), Number(power))).toBe(Number(base ** power));
});

// Recordings depend on these bits, so a change to them is a breaking change.
it('gives the pinned bits', () => {
  expect(checksums()).toEqual(pinned);
});

it.each(NAMES)('lets a bundler take %s alone', (name) => {
  const { outputFiles } = buildSync({
    stdin: {
      contents: `export { ${name} } from '../../src/math';`,
      resolveDir: fileURLToPath(new URL('.', import.meta.url)),
    },
    conditions: [SOURCE_CONDITION],
    format: 'esm',
    bundle: true,
    minify: true,
    write: false,
  });
  expect(outputFiles[0].contents.length).toBeLessThan(2200);
});
