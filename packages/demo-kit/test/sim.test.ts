import {
  angleBetween,
  createRandom,
  groundPoint,
  limitLength,
  parseOrThrow,
  restoreRandom,
  turnToward,
} from '@tickwork/demo-kit/sim';
import fc from 'fast-check';
import { expect, test } from 'vitest';

test('turns the short way, by no more than it may, and never past the goal', () => {
  const angle = fc.double({ min: -20, max: 20, noNaN: true });
  fc.assert(
    fc.property(angle, angle, fc.double({ min: 0, max: 4, noNaN: true }), (from, goal, maxTurn) => {
      const gap = (heading) => Math.abs(angleBetween(heading, goal));
      expect(gap(from)).toBeLessThanOrEqual(Math.PI);
      expect(Math.cos(from + angleBetween(from, goal) - goal)).toBeCloseTo(1);
      expect(gap(turnToward(from, goal, maxTurn))).toBeCloseTo(Math.max(gap(from) - maxTurn, 0));
    }),
  );
});

test('shortens only directions longer than 1', () => {
  expect([limitLength({ x: 3, z: -4 }), limitLength({ x: 0.5, z: 0 })]).toEqual([
    { x: 0.6, z: -0.8 },
    { x: 0.5, z: 0 },
  ]);
});

test('starts neighbouring seeds far apart', () => {
  const tenths = Array.from({ length: 100 }, (_, seed) => Math.floor(createRandom(seed)() * 10));
  expect(new Set(tenths).size).toBe(10);
});

test('draws the same numbers after a save', () => {
  const random = createRandom(0);
  random();
  const restored = restoreRandom(JSON.parse(JSON.stringify(random.save())));
  expect([restored(), restored()]).toEqual([random(), random()]);
});

test('names the bad field of data', () => {
  expect(() => parseOrThrow('The click', groundPoint, { x: 1, z: Infinity })).toThrow(
    'The click cannot be read at "z"',
  );
});
