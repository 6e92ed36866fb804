// Lines through a grid, tile by tile (Amanatides and Woo, 1987). All numbers are in tiles.
import type { Grid } from './grid';

/** A line that comes no farther into a tile than this only grazes it. */
const GRAZE = 1e-7;

/** Whether a tile is in the way. It is asked only about tiles of the grid. */
export type IsSolid = (column: number, row: number) => boolean;

/** A line's ends. Its owner reuses it. */
export class Line {
  fromX = 0.5;
  fromZ = 0.5;
  toX = 0.5;
  toZ = 0.5;
}

/**
 * Whether a line runs through a solid tile, or between two that touch. One that only grazes them is clear: that is so if it would be
 * clear a hair to its left or to its right.
 */
export function crossesSolid(grid: Grid, line: Line, isSolid: IsSolid): boolean {
  return meetsSolid(grid, line, 1, isSolid) && meetsSolid(grid, line, -1, isSolid);
}

function meetsSolid({ width, height }: Grid, line: Line, side: number, isSolid: IsSolid): boolean {
  const length = Math.sqrt(
    (line.toX - line.fromX) * (line.toX - line.fromX) + (line.toZ - line.fromZ) * (line.toZ - line.fromZ),
  );
  if (length === 0) return false;
  const dx = (line.toX - line.fromX) / length;
  const dz = (line.toZ - line.fromZ) / length;
  const x = line.fromX - side * GRAZE * dz;
  const z = line.fromZ + side * GRAZE * dx;
  // Only the stretch over the grid is walked. It stops short of the ends, which may lie on a wall.
  const enters = Math.max(GRAZE, Math.min(-x / dx, (width - x) / dx), Math.min(-z / dz, (height - z) / dz));
  const leaves = Math.min(
    length - GRAZE,
    Math.max(-x / dx, (width - x) / dx),
    Math.max(-z / dz, (height - z) / dz),
  );
  if (!(enters < leaves)) return false;
  let column = Math.min(Math.max(Math.floor(x + dx * enters), 0), width - 1) | 0;
  let row = Math.min(Math.max(Math.floor(z + dz * enters), 0), height - 1) | 0;
  while (column >= 0 && row >= 0 && column < width && row < height) {
    if (isSolid(column, row)) return true;
    const toColumn = dx === 0 ? Infinity : (column + +(dx > 0) - x) / dx;
    const toRow = dz === 0 ? Infinity : (row + +(dz > 0) - z) / dz;
    if (Math.min(toColumn, toRow) >= leaves) break;
    if (toColumn < toRow) column += dx > 0 ? 1 : -1;
    else row += dz > 0 ? 1 : -1;
  }
  return false;
}
