import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createMeshEditor, createNavMesh, pointAlong } from '../../src';
import { createTileMap } from '../../src/tiles';

const at = (x, z, y = 0) => ({ x, y, z });
const strip = (width, depth) =>
  createNavMesh({
    positions: [0, 0, 0, width, 0, 0, width, 0, depth, 0, 0, depth],
    polygons: [[0, 1, 2, 3]],
  });

describe('pointsNear', () => {
  test('gives the middle of every free tile that is joined to the centre, once, nearest first', () => {
    fc.assert(
      fc.property(fc.array(fc.integer({ min: 1, max: 63 }), { maxLength: 30 }), (walls) => {
        const blocked = (column, row) => walls.includes(row * 8 + column);
        const tiles = createTileMap({ width: 8, height: 8, agentRadius: 0.2, blocked });
        const centre = at(0.5, 0.5);
        const joined = Array.from({ length: 64 }, (_, i) => at((i % 8) + 0.5, (i >> 3) + 0.5)).filter(
          (point) => tiles.mesh.isReachable(centre, point, { within: 0.01 }),
        );
        const away = ({ x, z }) => (x - 0.5) ** 2 + (z - 0.5) ** 2;
        joined.sort((a, b) => away(a) - away(b) || a.x - b.x);
        expect(tiles.mesh.pointsNear(centre, 12)).toEqual(joined);
      }),
      { numRuns: 40 },
    );
  });

  test('keeps within the radius, and to the same points as the centre moves', () => {
    const mesh = strip(20, 20);
    const near = mesh.pointsNear(at(10.3, 9.9), 3);
    for (const { x, z } of near) expect(Math.hypot(x - 10.3, z - 9.9)).toBeLessThanOrEqual(3);
    expect(near.length).toBeGreaterThan(24);
    expect(mesh.pointsNear(at(11.1, 9.2), 5)).toEqual(expect.arrayContaining(near));
  });

  test('finds a passage that is narrower than the spacing', () => {
    const points = strip(5.5, 0.25).pointsNear(at(0, 0), 9, { spacing: 2 });
    expect(points).toEqual([at(1, 0.25), at(3, 0.25), at(5, 0.25)]);
  });

  test('gives each floor that can be walked to', () => {
    // A hall, a ramp up from its end, and a gallery that leads back over it.
    const mesh = createNavMesh({
      positions: [
        [0, 0, 0, 4, 0, 0, 4, 0, 2, 0, 0, 2],
        [5, 0, 0, 5, 0, 2, 5, 3, 6, 4, 3, 6],
        [5, 3, 7, 0, 3, 7, 0, 3, 6, 0, 3, 0, 2, 3, 0, 2, 3, 6],
      ].flat(),
      polygons: [
        [0, 1, 2, 3],
        [1, 4, 5, 2],
        [2, 5, 6, 7],
        [10, 6, 8, 9],
        [11, 12, 13, 10],
      ],
    });
    const heights = (radius) =>
      mesh.pointsNear(at(0.5, 0.5), radius).flatMap(({ x, y, z }) => (x === 0.5 && z === 0.5 ? y : []));
    expect(heights(10)).toEqual([0, 3]);
    expect(heights(3)).toEqual([0]);
  });

  test('heeds gates, keys, forbidden areas and edits', () => {
    const mesh = strip(10, 1);
    const editor = createMeshEditor(mesh);
    const across = (x) => ({ centre: at(x, 0.5), size: { x: 0.2, y: 2, z: 3 } });
    const farthest = (options) => Math.floor(mesh.pointsNear(at(0, 0.5), 20, options).at(-1).x);
    editor.setGate('door', across(2.8));
    editor.setArea('lava', across(5.8));
    editor.setObstacle('wall', across(7.8));
    editor.close('door');
    expect(farthest()).toBe(2);
    expect(farthest({ keys: ['door'], costs: { lava: Infinity } })).toBe(5);
    expect(farthest({ closedGates: 'wait' })).toBe(7);
  });

  test('does not depend on the order of edits', () => {
    const posts = [3.3, 5.1, 6.7, 8.2].map((x, i) => ({
      centre: at(x, 3 + i * 1.3),
      radius: 0.9,
      height: 2,
    }));
    const after = (order) => {
      const mesh = strip(12, 12);
      const editor = createMeshEditor(mesh);
      for (const i of order) editor.setObstacle(`post ${i}`, posts[i]);
      return mesh.pointsNear(at(1, 1), 15, { spacing: 0.7 });
    };
    expect(after([3, 1, 0, 2])).toEqual(after([0, 1, 2, 3]));
  });

  test('gives none off the mesh, and names bad input', () => {
    const mesh = strip(5, 5);
    expect(mesh.pointsNear(at(50, 50), 5)).toEqual([]);
    expect(() => mesh.pointsNear(at(1, Number.NaN), 5)).toThrow(/The centre/);
    for (const radius of [-1, Number.NaN, Infinity, '3', undefined])
      expect(() => mesh.pointsNear(at(1, 1), radius)).toThrow(/The radius/);
    for (const spacing of [0, -1, Number.NaN, Infinity, '1'])
      expect(() => mesh.pointsNear(at(1, 1), 1, { spacing })).toThrow(/spacing must/);
    expect(() => mesh.pointsNear(at(1, 1), 101)).toThrow(/101 m is over 100 times the spacing/);
  });
});

describe('pointAlong', () => {
  const line = [at(0, 0), at(4, 0, 2), at(4, 0, 2), at(4, 3, 2)];

  test('counts horizontal metres, round corners and past repeated points', () => {
    const points = [0, 1, 4, 5.5].map((distance) => pointAlong(line, distance));
    expect(points).toEqual([at(0, 0), at(1, 0, 0.5), at(4, 0, 2), at(4, 1.5, 2)]);
  });

  test('stops at the end, with a copy', () => {
    for (const distance of [7, 8, Infinity]) expect(pointAlong(line, distance)).toEqual(line[3]);
    expect(pointAlong(line, 9)).not.toBe(line[3]);
    expect(pointAlong([at(1, 2)], 3)).toEqual(at(1, 2));
  });

  test('names bad input', () => {
    expect(() => pointAlong([], 1)).toThrow(/no points/);
    expect(() => pointAlong({ points: line }, 1)).toThrow(/a path's points/);
    expect(() => pointAlong([at(0, 0), at(5, 0), { x: 1 }], 1)).toThrow(/A point of the line/);
    for (const distance of [-1, Number.NaN, undefined])
      expect(() => pointAlong(line, distance)).toThrow(/The distance/);
  });
});
