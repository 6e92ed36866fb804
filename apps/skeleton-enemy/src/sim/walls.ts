import type { Vec3 } from '@tickwork/perception';
import { obstacles } from './graveyard';

/** When a point that moves by `move` comes within `half` of zero. With `-half`, when it leaves. */
function crossing(start: number, move: number, half: number): number {
  if (move !== 0) return (-Math.sign(move) * half - start) / move;
  return (Math.abs(start) <= Math.abs(half) ? -half : half) * Infinity;
}

/** How far along a line, from 0 to 1, it first meets an obstacle; `Infinity` if it is clear. Kay and Kajiya's slab test. */
export function firstWall(from: Readonly<Vec3>, to: Readonly<Vec3>): number {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const dz = to.z - from.z;
  let first = Infinity;
  for (const box of obstacles) {
    const x = from.x - box.x;
    const y = from.y - box.height / 2;
    const z = from.z - box.z;
    const halfX = box.width / 2;
    const halfY = box.height / 2;
    const halfZ = box.depth / 2;
    const enter = Math.max(0, crossing(x, dx, halfX), crossing(y, dy, halfY), crossing(z, dz, halfZ));
    const leave = Math.min(1, crossing(x, dx, -halfX), crossing(y, dy, -halfY), crossing(z, dz, -halfZ));
    if (enter <= leave) first = Math.min(first, enter);
  }
  return first;
}

/** Whether a wall, or the ground over a head that is still in its grave, stands between two points. */
export function isBlocked(from: Readonly<Vec3>, to: Readonly<Vec3>): boolean {
  return from.y < 0 || firstWall(from, to) <= 1;
}
