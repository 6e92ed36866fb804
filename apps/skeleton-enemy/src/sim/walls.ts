import { entryIntoBox } from '@tickwork/demo-kit/sim';
import type { Vec3 } from '@tickwork/perception';
import { obstacles } from './graveyard';

const boxes = obstacles.map(({ x, z, width, height, depth }) => ({
  x,
  z,
  half: { x: width / 2, y: height / 2, z: depth / 2 },
}));

/** How far along a line, from 0 to 1, it first meets an obstacle; `Infinity` if it is clear. */
export function firstWall(from: Readonly<Vec3>, to: Readonly<Vec3>): number {
  const move = { x: to.x - from.x, y: to.y - from.y, z: to.z - from.z };
  let first = Infinity;
  for (const { x, z, half } of boxes) {
    const start = { x: from.x - x, y: from.y - half.y, z: from.z - z };
    first = Math.min(first, entryIntoBox(start, move, half));
  }
  return first;
}

/** Whether a wall, or the ground over a head that is still in its grave, stands between two points. */
export function isBlocked(from: Readonly<Vec3>, to: Readonly<Vec3>): boolean {
  return from.y < 0 || firstWall(from, to) <= 1;
}
