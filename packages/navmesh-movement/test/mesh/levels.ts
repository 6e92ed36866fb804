import { createNavMesh } from '@tickwork/navmesh-movement';

export const at = (x, z, y = 0) => ({ x, y, z });

/** Flat rectangles `[left, top, right, bottom, height]`, each with its own vertices. */
export function rectangles(list, options = {}) {
  return createNavMesh({
    positions: list.flatMap(([a, b, c, d, y = 0]) => [a, y, b, c, y, b, c, y, d, a, y, d]),
    polygons: list.map((_, i) => [0, 1, 2, 3].map((corner) => 4 * i + corner)),
    ...options,
  });
}

/** Metre squares from rows of text. `#` is a wall, a capital is a gate of that name, and `~` is the area `mud`. */
export function tiles(rows, options = {}) {
  const cells = rows
    .flatMap((row, z) => [...row].map((kind, x) => ({ kind, x, z })))
    .filter(({ kind }) => kind !== '#');
  const of = (wanted) => cells.flatMap(({ kind }, i) => (kind === wanted ? i : []));
  const gates = Object.fromEntries(
    cells.filter(({ kind }) => /[A-Z]/.test(kind)).map(({ kind }) => [kind, of(kind)]),
  );
  return rectangles(
    cells.map(({ x, z }) => [x, z, x + 1, z + 1]),
    { gates, areas: { mud: { polygons: of('~') } }, ...options },
  );
}

/** A seeded generator of numbers from 0 to below 1. */
export function seeded(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}
