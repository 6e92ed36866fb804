import {
  angleBetween,
  cutFloor,
  entryIntoBox,
  groundPoint,
  limitLength,
  parseOrThrow,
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

test('names the bad field of data', () => {
  expect(() => parseOrThrow('The click', groundPoint, { x: 1, z: Infinity })).toThrow(
    'The click cannot be read at "z"',
  );
});

test('finds where a move enters a box', () => {
  const entry = (x, y, dx) => entryIntoBox({ x, y, z: 0 }, { x: dx, y: 0, z: 0 }, { x: 1, y: 1, z: 1 });
  expect([entry(-3, 0, 8), entry(3, 1, -2), entry(0, 0, 0)]).toEqual([0.25, 1, 0]);
  expect([entry(-3, 0, 1), entry(-3, 0, -8), entry(-3, 2, 8)]).toEqual([Infinity, Infinity, Infinity]);
});

test('cuts a floor into two rooms and the gate between them', () => {
  const across = (x, width) => ({ x, z: 0, width, depth: 1 });
  const { positions, polygons, gates } = cutFloor({
    bounds: { x: 0, z: 0, width: 10, depth: 10 },
    solids: [across(-3, 4), across(3, 4)],
    doors: [{ ...across(0, 2), id: 'door' }],
    radius: 0.5,
  });
  const corner = (index) => [positions[3 * index], positions[3 * index + 2]];
  expect(polygons.map(([northWest, , southEast]) => [...corner(northWest), ...corner(southEast)])).toEqual([
    [-4.5, -4.5, 4.5, -1],
    [-0.5, -1, 0.5, 1],
    [-4.5, 1, 4.5, 4.5],
  ]);
  expect(gates).toEqual({ door: [1] });
});
