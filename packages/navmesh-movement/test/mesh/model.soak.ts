import { createNavMesh } from '@tickwork/navmesh-movement';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { at, seeded } from '../levels';

const SIZE = 7;
const cross = (a, b, c) => (b.x - a.x) * (c.z - a.z) - (b.z - a.z) * (c.x - a.x);
const span = (a, b) => Math.hypot(b.x - a.x, b.z - a.z);
const mix = (a, b, t) => at(a.x + (b.x - a.x) * t, a.z + (b.z - a.z) * t);

/**
 * A grid of triangles with holes and a gate. Unshaken, it is full of collinear corners; turned, they are only nearly so. No two
 * parts touch at just a corner, open or closed, so that the model needs no rule for that.
 */
function randomLevel({ seed, shake, angle, holes }) {
  const random = seeded(seed);
  const points = Array.from({ length: (SIZE + 1) ** 2 }, (_, i) => {
    const [x, z] = [
      (i % (SIZE + 1)) + (random() - 0.5) * shake,
      Math.floor(i / (SIZE + 1)) + (random() - 0.5) * shake,
    ];
    return at(x * Math.cos(angle) - z * Math.sin(angle), x * Math.sin(angle) + z * Math.cos(angle));
  });
  const kinds = Array.from({ length: SIZE * SIZE }, () => (random() < holes ? 0 : random() < 0.1 ? 1 : 2));
  for (let mended = true; mended; ) {
    mended = false;
    for (const i of kinds.keys()) {
      const block = [i, i + 1, i + SIZE + 1, i + SIZE];
      for (const least of i % SIZE < SIZE - 1 && i < SIZE * (SIZE - 1) ? [1, 2] : []) {
        const [a, b, c, d] = block.map((cell) => kinds[cell] >= least);
        if (a !== c || b !== d || a === b) continue;
        kinds[block[a ? 1 : 0]] = 2;
        mended = true;
      }
    }
  }
  const faces = kinds.flatMap((kind, i) => {
    const a = i + Math.floor(i / SIZE);
    const [b, c, d] = [a + 1, a + SIZE + 2, a + SIZE + 1];
    return kind === 0
      ? []
      : (random() < 0.5
          ? [
              [a, b, c],
              [a, c, d],
            ]
          : [
              [a, b, d],
              [b, c, d],
            ]
        ).map((corners) => ({ corners, gate: kind === 1 }));
  });
  return { points, faces, random };
}

/** How much of the way from `a` to `b` lies on the triangles without a break, from 0 to 1. */
function coveredShare(triangles, a, b) {
  const stretches = [];
  for (const triangle of triangles) {
    let low = 0;
    let high = 1;
    for (let i = 0; i < 3 && low <= high; i++) {
      const sideA = cross(triangle[i], triangle[(i + 1) % 3], a) + 1e-10;
      const sideB = cross(triangle[i], triangle[(i + 1) % 3], b) + 1e-10;
      if (sideA < 0) low = sideB < 0 ? 2 : Math.max(low, sideA / (sideA - sideB));
      else if (sideB < 0) high = Math.min(high, sideA / (sideA - sideB));
    }
    if (low <= high) stretches.push({ low, high });
  }
  return stretches
    .sort((p, q) => p.low - q.low)
    .reduce((reached, { low, high }) => (low <= reached + 1e-8 ? Math.max(reached, high) : reached), 0);
}

/** Dijkstra over the graph of all pairs of corners that see each other. */
function bruteForce(triangles) {
  const corners = [...new Set(triangles.flat())];
  const sees = (a, b) => coveredShare(triangles, a, b) === 1;
  const edges = corners.map((a) => corners.map((b) => (sees(a, b) ? span(a, b) : Infinity)));
  return (from, to) => {
    if (sees(from, to)) return span(from, to);
    const distances = corners.map((corner) => (sees(from, corner) ? span(from, corner) : Infinity));
    for (const open = new Set(corners.keys()); open.size > 0; ) {
      const nearest = [...open].reduce((a, b) => (distances[b] < distances[a] ? b : a));
      open.delete(nearest);
      for (const other of open)
        distances[other] = Math.min(distances[other], distances[nearest] + edges[nearest][other]);
    }
    return Math.min(
      ...corners.map((corner, i) => (sees(corner, to) ? distances[i] + span(corner, to) : Infinity)),
    );
  };
}

const levels = fc.record({
  seed: fc.nat(),
  shake: fc.constantFrom(0, 0, 0.4),
  angle: fc.constantFrom(0, 0.7),
  holes: fc.constantFrom(0.1, 0.3, 0.45),
  closed: fc.boolean(),
  precomputed: fc.boolean(),
  // Triangles of different areas are not merged, so the search meets them as they are.
  merged: fc.boolean(),
});

function setUp(level, mudCost = 1) {
  const { points, faces, random } = randomLevel(level);
  const areas = faces.flatMap((_, i) =>
    level.merged && i % 5 ? [] : [[`a${i}`, { polygons: [i], cost: i % 5 ? 1 : mudCost }]],
  );
  const mesh = createNavMesh({
    positions: points.flatMap(({ x, z }) => [x, 0, z]),
    polygons: faces.map(({ corners }) => (random() < 0.5 ? corners : corners.toReversed())),
    gates: { gate: faces.flatMap(({ gate }, i) => (gate ? i : [])) },
    areas: Object.fromEntries(areas),
  });
  if (level.precomputed) mesh.precompute();
  if (level.closed) mesh.close('gate');
  const triangles = faces
    .filter(({ gate }) => !(gate && level.closed))
    .map(({ corners }) => corners.map((i) => points[i]));
  /** On a vertex, on an edge, or inside. */
  const pick = () => {
    const [a, b, c] = triangles[Math.floor(random() * triangles.length)];
    return [a, mix(a, b, 0.5), mix(b, c, random()), mix(mix(a, b, random()), c, random())][
      Math.floor(random() * 4)
    ];
  };
  const isWalkable = ({ points: path }) =>
    path.slice(1).every((point, i) => coveredShare(triangles, path[i], point) > 1 - 1e-7);
  return { mesh, triangles, pick, isWalkable };
}

const runs = { numRuns: 60 };

test('paths on random meshes are as short as a brute-force visibility graph, from and to edges and vertices too', () => {
  fc.assert(
    fc.property(levels, (level) => {
      const { mesh, triangles, pick, isWalkable } = setUp(level);
      const shortest = bruteForce(triangles);
      for (let i = 0; i < 25; i++) {
        const [from, to] = [pick(), pick()];
        const path = mesh.findPath(from, to);
        const end = path.points.at(-1);
        expect([path.status, isWalkable(path)]).toEqual([
          shortest(from, to) < Infinity ? 'complete' : 'partial',
          true,
        ]);
        expect(path.length).toBeCloseTo(shortest(from, end), 7);
        if (path.status === 'complete') expect(span(end, to)).toBeLessThan(1e-8);
      }
    }),
    runs,
  );
});

test('paths with area costs stay on the mesh, reach what can be reached, and make no wild detours', () => {
  fc.assert(
    fc.property(levels, (level) => {
      const [plain, { mesh, pick, isWalkable }] = [setUp(level).mesh, setUp(level, 3)];
      let allowance = 0;
      for (let i = 0; i < 25; i++) {
        const [from, to] = [pick(), pick()];
        const [path, shortest] = [mesh.findPath(from, to), plain.findPath(from, to)];
        expect([path.status, isWalkable(path)]).toEqual([shortest.status, true]);
        allowance += shortest.length * 1.5 - path.length;
      }
      expect(allowance).toBeGreaterThanOrEqual(-1);
    }),
    runs,
  );
});

test('a raycast goes as far as the triangles do, and nearest finds the nearest of them', () => {
  fc.assert(
    fc.property(levels, (level) => {
      const { mesh, triangles, pick } = setUp(level);
      const whole = setUp({ ...level, closed: false }).triangles;
      for (let i = 0; i < 25; i++) {
        const [from, to] = [pick(), mix(pick(), pick(), 1.5)];
        expect(mesh.raycast(from, to).distance).toBeCloseTo(
          coveredShare(triangles, from, to) * span(from, to),
          5,
        );
        const toEdge = (a, b) =>
          span(
            to,
            mix(
              a,
              b,
              Math.min(
                Math.max(((to.x - a.x) * (b.x - a.x) + (to.z - a.z) * (b.z - a.z)) / span(a, b) ** 2, 0),
                1,
              ),
            ),
          );
        const gap = coveredShare(whole, to, to)
          ? 0
          : Math.min(...whole.flatMap(([a, b, c]) => [toEdge(a, b), toEdge(b, c), toEdge(c, a)]));
        expect(span(to, mesh.nearest(to, { within: Infinity }))).toBeCloseTo(gap, 5);
      }
    }),
    runs,
  );
});
