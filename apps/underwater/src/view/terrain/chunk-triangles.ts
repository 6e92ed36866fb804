// A coarse chunk keeps every vertex of its border, so it meets a neighbour of any detail with no crack, and never needs a
// rebuild because that neighbour changed.
import { BEDROCK, CELL, CHUNK_CELLS, type Ground, splitsFromOrigin } from '../../sim/terrain';

/** A cell's corners, anticlockwise from above, and the neighbour beyond the side that starts at each. */
const SIDES = [
  { from: [0, 0], to: [0, 1], beyond: [-1, 0] },
  { from: [0, 1], to: [1, 1], beyond: [0, 1] },
  { from: [1, 1], to: [1, 0], beyond: [1, 0] },
  { from: [1, 0], to: [0, 0], beyond: [0, -1] },
];

/** A chunk's triangles, as nine coordinates each, with `step` cells to a square. One with or beside a hole has full detail. */
export function chunkTriangles(ground: Ground, chunkX: number, chunkZ: number, step: number): number[] {
  const [left, top] = [chunkX * CHUNK_CELLS, chunkZ * CHUNK_CELLS];
  const size = hasHoles(ground, left, top) ? 1 : step;
  const points: number[] = [];
  const add = (i: number, j: number, y = ground.vertex(i, j)): number => points.push(i * CELL, y, j * CELL);
  const outside = (i: number, j: number): boolean =>
    i < left || j < top || i >= left + CHUNK_CELLS || j >= top + CHUNK_CELLS;

  function square(i: number, j: number, y?: number): void {
    const corners = splitsFromOrigin(i / size, j / size) ? [0, 1, 2, 0, 2, 3] : [0, 1, 3, 1, 2, 3];
    for (const corner of corners) add(i + SIDES[corner].from[0] * size, j + SIDES[corner].from[1] * size, y);
  }

  function fan(i: number, j: number): void {
    for (const { from, to, beyond } of SIDES) {
      const stride = outside(i + beyond[0] * size, j + beyond[1] * size) ? 1 : size;
      for (let along = 0; along < size; along += stride) {
        add(i + size / 2, j + size / 2);
        for (const n of [along, along + stride]) {
          add(i + from[0] * size + (to[0] - from[0]) * n, j + from[1] * size + (to[1] - from[1]) * n);
        }
      }
    }
  }

  function walls(i: number, j: number): void {
    for (const { from, to, beyond } of SIDES) {
      if (!ground.hole(i + beyond[0], j + beyond[1])) continue;
      const [ai, aj, bi, bj] = [i + from[0], j + from[1], i + to[0], j + to[1]];
      add(ai, aj);
      add(ai, aj, BEDROCK);
      add(bi, bj);
      add(bi, bj);
      add(ai, aj, BEDROCK);
      add(bi, bj, BEDROCK);
    }
  }

  for (let j = top; j < top + CHUNK_CELLS; j += size) {
    for (let i = left; i < left + CHUNK_CELLS; i += size) {
      if (ground.hole(i, j)) square(i, j, BEDROCK);
      else if (size > 1 && (outside(i - size, j - size) || outside(i + size, j + size))) fan(i, j);
      else {
        square(i, j);
        if (size === 1) walls(i, j);
      }
    }
  }
  return points;
}

function hasHoles(ground: Ground, left: number, top: number): boolean {
  for (let j = 0; j < CHUNK_CELLS; j++) {
    for (let i = -1; i <= CHUNK_CELLS; i++) {
      // The second reading covers the rows before and after the chunk, but not its corners, which share no side with it.
      if (ground.hole(left + i, top + j) || ground.hole(left + j, top + i)) return true;
    }
  }
  return false;
}
