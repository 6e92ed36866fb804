// The limit on how intricate a tile map may be.
import { refuse } from '@tickwork/internal';
import type { Grid, TileState } from './grid';

/** Of walls and of the borders of areas and gates. A mesh takes 3 to 5 kB for each. */
const MOST_CORNERS = 500_000;
/** Four of a wall, four of an area, and one for a gate. */
const MOST_CORNERS_OF_TILE = 9;

/** Of the four tiles about a corner, no straight line parts two and two. */
function countIn({ width, height }: Grid, values: Uint8Array): number {
  let corners = 0;
  for (let row = 1; row < height; row++) {
    for (let at = row * width + 1; at < (row + 1) * width; at++)
      corners += +(values[at] - values[at - 1] !== values[at - width] - values[at - width - 1]);
  }
  return corners;
}

/** Returns how many corners a grid would have after some changes, and throws if that is too many. */
export function checkCorners(grid: Grid, changes: readonly TileState[] = []): number {
  const [walls, areas] = [grid.blocked, grid.areas].map((layer) =>
    changes.length > 0 ? layer.slice() : layer,
  );
  let corners = grid.gates.size;
  for (const { index, blocked, area, gate } of changes) {
    walls[index] = +blocked;
    areas[index] = area;
    corners += +(gate !== undefined) - grid.hasGate[index];
  }
  corners += countIn(grid, walls) + (grid.areaNames.length > 0 ? countIn(grid, areas) : 0);
  return corners <= MOST_CORNERS
    ? corners
    : refuse(
        "The number of corners of a tile map's walls, areas and gates",
        `at most ${MOST_CORNERS}`,
        corners,
      );
}

/** The same for a grid that has no more than `bound` corners. It counts only if the changes might pass the limit, and returns the new bound. */
export function checkMoreCorners(grid: Grid, changes: readonly TileState[], bound: number): number {
  const most = bound + MOST_CORNERS_OF_TILE * changes.length;
  return most <= MOST_CORNERS ? most : checkCorners(grid, changes);
}
