import fc from 'fast-check';
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { expect, it } from 'vitest';
import { damaged, isRefused, junk } from '../../../../tooling/damage';
import { createRandom } from '../../src/math';
import fixture from '../fixtures/math-random-v1.json';

const take = (draw, count = 4) => Array.from({ length: count }, () => draw());

/** Expects each outcome's share of many draws to be within 0.01 of what is given. */
function expectShares(draw, shares) {
  const counts = {};
  for (const outcome of take(draw, 40_000)) counts[outcome] = (counts[outcome] ?? 0) + 1;
  expect(Object.keys(counts).sort()).toEqual(Object.keys(shares).sort());
  for (const [outcome, share] of Object.entries(shares))
    expect(Math.abs(counts[outcome] / 40_000 - share)).toBeLessThan(0.01);
}

it('keeps the released sequences and states of 32-bit seeds', () => {
  fc.assert(
    fc.property(fc.integer({ min: 0, max: 2 ** 32 - 1 }), (seed) => {
      const generator = xoroshiro128plus(Math.imul(seed ^ (seed >>> 15), 0x9e3779b1));
      take(() => generator.next(), 8);
      const random = createRandom(seed);
      expect(take(random)).toEqual(take(() => uniformFloat64(generator)));
      expect(random.save().state).toEqual(generator.getState());
    }),
    { examples: [[0], [2 ** 31], [2 ** 32 - 1]] },
  );
});

it('counts every bit of a seed', () => {
  const powers = Array.from({ length: 53 }, (_, bit) => 2 ** bit);
  const seeds = [
    0,
    ...powers,
    ...powers.map((power) => -power),
    2 ** 32 + 1,
    2 ** 32 - 1,
    '',
    '\0',
    '1',
    'ab',
    'ba',
  ];
  expect(new Set(seeds.map((seed) => createRandom(seed)())).size).toBe(seeds.length);
});

it.each([0.5, Number.NaN, 2 ** 53, undefined, null, 1n])('refuses the seed or name %s', (key) => {
  expect(() => createRandom(key)).toThrow('a safe integer or a string');
  expect(() => createRandom(1).split(key)).toThrow('a safe integer or a string');
});

it('splits by seed and name alone, and draws nothing to do so', () => {
  const [used, fresh] = [createRandom(7), createRandom(7)];
  take(used.split('ai'));
  expect(used.save()).toEqual(fresh.save());
  take(used);
  expect(take(used.split('loot'))).toEqual(take(fresh.split('loot')));
  const streams = [
    fresh,
    fresh.split('a'),
    fresh.split('ab'),
    fresh.split('a').split('b'),
    fresh.split('b').split('a'),
    createRandom(8).split('a'),
  ];
  expect(new Set(streams.map((stream) => stream())).size).toBe(streams.length);
});

it('starts streams with like names far apart', () => {
  const random = createRandom(0);
  let id = 0;
  expectShares(() => `${random.split(id++).int(0, 1)}${random.split(id).int(0, 1)}`, {
    '00': 0.25,
    '01': 0.25,
    10: 0.25,
    11: 0.25,
  });
});

it('goes on from a version 1 save, and splits as its writer did', () => {
  const random = createRandom('other');
  random.restore(fixture.saved);
  expect(random.save()).toEqual(fixture.saved);
  expect([take(random), take(random.split('loot'))]).toEqual([fixture.next, fixture.loot]);
});

it('takes a bare state that is wrapped, whatever its own seed', () => {
  const [first, second] = [1, 2].map((seed) => {
    const random = createRandom(seed);
    random.restore({ format: 'tickwork/random', version: 1, state: fixture.saved.state });
    expect(take(random)).toEqual(fixture.next);
    return random.split('loot')();
  });
  expect(first).toBe(second);
});

it('shares no arrays with its saves', () => {
  const random = createRandom(1);
  const saved = random.save();
  random.restore(saved);
  for (const { origin, state } of [saved, random.save()]) for (const words of [origin, state]) words.fill(0);
  expect(random.save()).toEqual(createRandom(1).save());
});

it.each([
  [{ state: [0, 0, 0, 0] }, 'not all 0'],
  [{ origin: [1, 2, 3] }, 'origin'],
  [{ version: 2 }, 'newer release'],
  [{ format: 'tickwork/clock' }, "not a generator's save"],
])('refuses a save with %j', (change, message) => {
  expect(() => createRandom(1).restore({ ...fixture.saved, ...change })).toThrow(message);
});

it('is unchanged by a save that it refuses', () => {
  fc.assert(
    fc.property(fc.oneof(damaged(fixture.saved), junk), (saved) => {
      const random = createRandom(1);
      if (isRefused(() => random.restore(saved))) expect(random.save()).toEqual(createRandom(1).save());
      else expect(random.save().state).toEqual(saved.state);
    }),
  );
});

it('draws without bias', () => {
  const random = createRandom(3);
  const thirds = { 0: 1 / 3, 1: 1 / 3, 2: 1 / 3 };
  expectShares(() => random.int(-1, 1) + 1, thirds);
  // Scaling one draw would give a third of these numbers twice the chance of the rest.
  expectShares(() => random.int(0, 3 * 2 ** 51 - 1) % 3, thirds);
  expectShares(() => Math.floor(random.float(-1, 2)) + 1, thirds);
  expectShares(() => random.pick([0, 1, 2]), thirds);
  expectShares(() => random.weighted([0, 1, 0, 3, 0], (item) => item), { 1: 0.25, 3: 0.75 });
  const orders = ['abc', 'acb', 'bac', 'bca', 'cab', 'cba'].map((order) => [order, 1 / 6]);
  expectShares(() => random.shuffle([...'abc']).join(''), Object.fromEntries(orders));
  expectShares(() => random.float(1, 1 + Number.EPSILON), { 1: 1 });
  expect([random.int(4, 4), random.float(2, 2), random.shuffle([])]).toEqual([4, 2, []]);
});

it.each([
  ['int', [2, 1]],
  ['int', [0, 1.5]],
  ['int', [6]],
  ['int', [-(2 ** 52), 2 ** 52]],
  ['float', [0, Infinity]],
  ['float', [1, 0]],
  ['pick', [[]]],
  ['shuffle', [new Set([1])]],
  ['weighted', [[0], Number]],
  ['weighted', [[2, -1], Number]],
  ['weighted', [[1]]],
])('refuses %s of %j before it draws', (method, args) => {
  const random = createRandom(1);
  expect(isRefused(() => random[method](...args))).toBe(true);
  expect(random.save()).toEqual(createRandom(1).save());
});
