import { bakeNavMesh, bakeNavMeshes } from '@tickwork/navmesh-movement/bake';
import fc from 'fast-check';
import * as recast from 'recast-navigation';
import { describe, expect, test } from 'vitest';
import {
  at,
  box,
  hills,
  hover,
  merge,
  moved,
  scatter,
  seeded,
  spiral,
  stairs,
  terrain,
  turn,
  wall,
} from './levels';

await recast.init();

const tower = (storeys) =>
  merge(Array.from({ length: storeys }, (_, i) => box(0, 3 * i - 0.1, 0, 2, 3 * i, 2)));

const areaOf = (mesh) =>
  mesh
    .polygons()
    .flatMap(({ corners }) =>
      corners.map((a, i) => (a.z * corners.at(i - 1).x - a.x * corners.at(i - 1).z) / 2),
    )
    .reduce((sum, part) => sum + part);

describe.each([
  ['navcat', {}],
  ['Recast', { recast }],
])("with %s's voxels", (_, engine) => {
  test('every storey of a tower is baked, up to the limit', () => {
    const mesh = bakeNavMesh(tower(63), engine);
    for (let i = 0; i < 63; i++) expect(mesh.nearest(at(1, 3 * i, 1), { within: 0.5 })?.y).toBe(3 * i);
  });

  test.each([64, 80, 257])('a tower of %i storeys is refused, with the place', (storeys) => {
    expect(() => bakeNavMesh(tower(storeys), engine)).toThrow(
      new RegExp(`has ${storeys} floors above each other at x 1.\\d, z 1.\\d, and the limit is 63`),
    );
  });

  test('a spiral of many turns can be walked to its top', () => {
    const mesh = bakeNavMesh(spiral(40), engine);
    expect(mesh.report.problems).toEqual([]);
    expect(mesh.findPath(at(4, 0, 0.8), at(4, 140, -0.8)).status).toBe('complete');
  });

  test.each([127, 128, 200])('a radius of %i voxels is kept from the edge', (voxels) => {
    const size = (2 * voxels + 20) / 10;
    const mesh = bakeNavMesh(terrain(size), { ...engine, agentRadius: voxels / 10, cellSize: 0.1 });
    expect(Math.abs(mesh.raycast(at(0, 0, 0), at(size, 0, 0)).distance - 1)).toBeLessThan(0.15);
  });

  test('with the finest voxels, a step is climbed unless a beam before it is too low', () => {
    const statusUnder = (beam) => {
      const level = merge(
        box(-5, -1, -2, 0, 0, 2),
        box(0, -1, -2, 5, 0.4, 2),
        box(-1, beam, -2, -0.13, 9, 2),
      );
      return bakeNavMesh(level, { ...engine, cellHeight: 0.008 }).findPath(at(-3, 0, 0), at(3, 0.4, 0))
        .status;
    };
    expect([8, 2.45, 2.2].map(statusUnder)).toEqual(['complete', 'complete', 'partial']);
  });

  test('sizes that are baked together come out as they do alone, and those with the same voxels make them once', () => {
    const level = merge(
      stairs(8, 0.3, 0.4),
      wall(3).map((part) => moved(part, ({ x, y, z }) => at(x, y, z - 6))),
    );
    const options = {
      ...engine,
      cellSize: 0.25,
      areas: { mud: { regions: { centre: at(-8, 0, 8), size: at(4, 1, 4) } } },
    };
    const sizes = {
      ogre: { agentRadius: 1.5 },
      rat: { agentRadius: 0.4, agentHeight: 1 },
      ['__proto__']: {},
      cart: { agentRadius: 1 },
    };
    const calls = [];
    const meshes = bakeNavMeshes(level, sizes, { ...options, onProgress: (...call) => calls.push(call) });
    expect(Object.keys(meshes)).toEqual(Object.keys(sizes));
    for (const [name, size] of Object.entries(sizes))
      expect(meshes[name].save()).toEqual(bakeNavMesh(level, { ...options, ...size }).save());
    const fractions = calls.map(([fraction]) => fraction);
    expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
    expect(calls.filter(([, stage]) => stage === 'clearance')).toHaveLength(2);
  });

  test('a slope is climbed though it rises by more voxels than an area can tell', () => {
    const ramp = terrain(8, 1, (x) => 3 * x);
    const mesh = bakeNavMesh(ramp, { ...engine, maxSlope: 1.3, cellHeight: 0.01 });
    expect(mesh.findPath(at(-2, -6, 0), at(2, 6, 0)).status).toBe('complete');
  });
});

test("Recast's voxels give the same ground, heights and ways as navcat's", () => {
  const share = fc.integer({ min: 0, max: 1000 }).map((n) => n / 1000);
  const levels = [hills(20), stairs(8, 0.3, 0.4), stairs(3, 0.7, 1), spiral(2), merge(terrain(20), wall(2))];
  fc.assert(
    fc.property(fc.constantFrom(...levels), share, share, (upright, angle, size) => {
      const level = moved(upright, (point) => turn(point, angle * 7));
      const options = { agentRadius: 0.4 + 0.3 * size };
      const [own, fast] = [options, { ...options, recast }].map((each) => bakeNavMesh(level, each));
      expect(fast.report).toMatchObject({ islands: own.report.islands, problems: [] });
      expect(areaOf(fast) / areaOf(own)).toBeCloseTo(1, 2);
      const points = scatter(fast, 20, seeded(1)).map((point) => fast.nearest(point, { within: 9 }));
      expect(Math.max(...points.map((point) => hover(level, point)))).toBeLessThan(0.001);
      for (const point of points)
        expect(fast.isReachable(points[0], point)).toBe(own.isReachable(points[0], point));
    }),
    { numRuns: 10 },
  );
});

test('bakes with Recast give its memory back, also when they are given up', () => {
  const level = terrain(60);
  const bake = (lastStage) => {
    const onProgress = (_, stage) => {
      if (stage === lastStage) throw new Error('Given up');
    };
    expect(() => bakeNavMesh(level, { recast, onProgress })).toThrow('Given up');
  };
  // A block that is larger than any gap lands on top of the heap, and so shows how high that is.
  const top = () => {
    const block = recast.Raw.Module._malloc(2 ** 26);
    recast.Raw.Module._free(block);
    return block;
  };
  const stages = ['voxels', 'clearance', 'regions', 'polygons', 'done'];
  stages.forEach(bake);
  const before = top();
  for (let i = 0; i < 3; i++) stages.forEach(bake);
  expect(top() - before).toBeLessThan(100_000);
});

test('a Recast that has not loaded, or is none, is refused', () => {
  expect(() => bakeNavMesh(terrain(10), { recast: { ...recast, Raw: {} } })).toThrow(/Await its init\(\)/);
  for (const wrong of [true, null, { init: recast.init }])
    expect(() => bakeNavMesh(terrain(10), { recast: wrong })).toThrow(/recast must be the whole module/);
});
