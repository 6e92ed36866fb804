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
 * How far along a line it first runs into a solid tile, or between two that touch; or Infinity. One that only grazes them is clear, so
 * it gets as far as it would a hair to its left or to its right.
 */
export function distanceToSolid(grid: Grid, line: Line, isSolid: IsSolid): number {
  const { fromX, fromZ, toX, toZ } = line;
  const left = walk(grid, line, 1, isSolid);
  if (left === Infinity) return left;
  // A game's `isSolid` may have asked about another line.
  line.fromX = fromX;
  line.fromZ = fromZ;
  line.toX = toX;
  line.toZ = toZ;
  return Math.max(left, walk(grid, line, -1, isSolid));
}

function walk({ width, height }: Grid, line: Line, side: number, isSolid: IsSolid): number {
  const length = Math.sqrt(
    (line.toX - line.fromX) * (line.toX - line.fromX) + (line.toZ - line.fromZ) * (line.toZ - line.fromZ),
  );
  if (length === 0) return Infinity;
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
  if (!(enters < leaves)) return Infinity;
  let column = Math.min(Math.max(Math.floor(x + dx * enters), 0), width - 1) | 0;
  let row = Math.min(Math.max(Math.floor(z + dz * enters), 0), height - 1) | 0;
  for (let along = enters; along < leaves && column >= 0 && row >= 0 && column < width && row < height; ) {
    if (isSolid(column, row)) return along;
    const toColumn = dx === 0 ? Infinity : (column + +(dx > 0) - x) / dx;
    const toRow = dz === 0 ? Infinity : (row + +(dz > 0) - z) / dz;
    along = Math.min(toColumn, toRow);
    if (toColumn < toRow) column += dx > 0 ? 1 : -1;
    else row += dz > 0 ? 1 : -1;
  }
  return Infinity;
}
