import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export const at = (x, y, z) => ({ x, y, z });

/** Several triangle meshes as one. */
export function merge(...parts) {
  const level = { positions: [], indices: [] };
  for (const { positions, indices } of parts.flat()) {
    for (const index of indices) level.indices.push(index + level.positions.length / 3);
    for (const value of positions) level.positions.push(value);
  }
  return level;
}

/** A closed box between two corners, facing outward. */
export function box(x0, y0, z0, x1, y1, z1) {
  const positions = [0, 1, 2, 3, 4, 5, 6, 7].flatMap((i) => [
    i & 1 ? x1 : x0,
    i & 2 ? y1 : y0,
    i & 4 ? z1 : z0,
  ]);
  const faces = ['2673', '0154', '0231', '4576', '0462', '1375'].map((face) => [...face].map(Number));
  return { positions, indices: faces.flatMap(([a, b, c, d]) => [a, b, c, a, c, d]) };
}

/** A square of ground about the origin, facing up, with `cells` squares along each side. */
export function terrain(size, cells = 1, heightAt = (_x, _z) => 0) {
  const level = { positions: [], indices: [] };
  for (let row = 0; row <= cells; row++) {
    for (let column = 0; column <= cells; column++) {
      const [x, z] = [column, row].map((step) => (step / cells - 0.5) * size);
      const a = level.positions.push(x, heightAt(x, z), z) / 3 - 1;
      if (row < cells && column < cells)
        level.indices.push(a, a + cells + 1, a + 1, a + 1, a + cells + 1, a + cells + 2);
    }
  }
  return level;
}

export const hills = (cells = 80) =>
  terrain(60, cells, (x, z) => 2.5 * Math.sin(x / 6) * Math.cos(z / 7) + 0.15 * Math.sin(x + z));

/** A wall across a 20 m floor at z = 0, with a doorway in the middle. */
export const wall = (door, y = 0, x = 0) => [
  box(-10, y, -0.25, x - door / 2, y + 2.9, 0.25),
  box(x + door / 2, y, -0.25, 10, y + 2.9, 0.25),
];

/** Stairs that rise along +X from the origin to a landing, on a 30 m floor. */
export function stairs(steps, rise, tread) {
  const flight = Array.from({ length: steps }, (_, i) =>
    box(i * tread, i * rise, -2, steps * tread + 4, (i + 1) * rise, 2),
  );
  return merge(terrain(30), flight);
}

/** A ramp 4 m wide that winds round the Y axis, and gains 3.5 m a turn. */
export function spiral(turns) {
  const level = { positions: [], indices: [] };
  for (let i = 0; i <= turns * 32; i++) {
    const angle = (i * Math.PI) / 16;
    for (const radius of [2, 6])
      level.positions.push(radius * Math.cos(angle), (3.5 * i) / 32, radius * Math.sin(angle));
    if (i > 0) level.indices.push(2 * i - 2, 2 * i, 2 * i - 1, 2 * i - 1, 2 * i, 2 * i + 1);
  }
  return level;
}

/** A point turned about Y, as by three's `rotation.y`. */
export const turn = ({ x, y, z }, heading) =>
  at(x * Math.cos(heading) + z * Math.sin(heading), y, z * Math.cos(heading) - x * Math.sin(heading));

/** A level with each vertex moved. */
export function moved({ positions, indices }, move) {
  const result = [];
  for (let i = 0; i < positions.length; i += 3) {
    const { x, y, z } = move(at(positions[i], positions[i + 1], positions[i + 2]));
    result.push(x, y, z);
  }
  return { positions: result, indices };
}

/** One of Recast's sample levels, from the folder in TICKWORK_DATA. */
export function sampleLevel(name) {
  const level = { positions: [], indices: [] };
  for (const line of readFileSync(join(process.env.TICKWORK_DATA, 'recast', name), 'utf8').split('\n')) {
    const [kind, ...fields] = line.trim().split(/\s+/);
    const values = fields.map(Number.parseFloat);
    if (kind === 'v') level.positions.push(...values.slice(0, 3));
    for (let i = 2; kind === 'f' && i < values.length; i++)
      level.indices.push(values[0] - 1, values[i - 1] - 1, values[i] - 1);
  }
  return level;
}

/** The heights at which an upright line meets a level, by trying every triangle. */
function hitsAt({ positions: p, indices }, x, z) {
  const hits = [];
  const cross = (from, to) => (p[from] - x) * (p[to + 2] - z) - (p[from + 2] - z) * (p[to] - x);
  for (let i = 0; i < indices.length; i += 3) {
    const a = indices[i] * 3;
    const b = indices[i + 1] * 3;
    const c = indices[i + 2] * 3;
    const wa = cross(b, c);
    const wb = cross(c, a);
    const wc = cross(a, b);
    const sum = wa + wb + wc;
    if (Math.abs(sum) > 1e-9 && Math.min(wa / sum, wb / sum, wc / sum) >= -1e-9) {
      hits.push((wa * p[a + 1] + wb * p[b + 1] + wc * p[c + 1]) / sum);
    }
  }
  return hits;
}

/** How far a point is above or below the ground that a ray from 1 m over it meets first. */
export const hover = (level, { x, y, z }) =>
  Math.abs(y - Math.max(...hitsAt(level, x, z).filter((hit) => hit < y + 1)));

export function seeded(seed) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

/** About `count` points on a mesh's polygons, at the heights of their corners. */
export function scatter(mesh, count, random) {
  const polygons = mesh.polygons();
  return Array.from({ length: count }, (_, i) => {
    const { corners } = polygons[i % polygons.length];
    const weights = corners.map(() => random() ** 3);
    const total = weights.reduce((sum, weight) => sum + weight);
    return at(
      ...['x', 'y', 'z'].map((axis) =>
        corners.reduce((sum, c, k) => sum + (c[axis] * weights[k]) / total, 0),
      ),
    );
  });
}
