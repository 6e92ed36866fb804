import { distance, entryIntoBox, type GroundPoint } from '@tickwork/demo-kit/sim';
import type { Box } from './house';

function clamp(value: number, middle: number, size: number): number {
  return Math.min(Math.max(value, middle - size / 2), middle + size / 2);
}

/** The point of a box that is nearest to `point`. */
export function nearestIn(box: Box, point: GroundPoint): GroundPoint {
  return { x: clamp(point.x, box.x, box.width), z: clamp(point.z, box.z, box.depth) };
}

/** The distance to a box; 0 inside it. */
export function distanceTo(box: Box, point: GroundPoint): number {
  return distance(point, nearestIn(box, point));
}

/** The share of the way from `from` to `to` at which the line enters the box, or Infinity if it misses. */
export function entryInto(box: Box, from: GroundPoint, to: GroundPoint): number {
  // Most boxes lie wholly to one side of the line.
  if (Math.abs(from.x + to.x - 2 * box.x) > Math.abs(to.x - from.x) + box.width) return Infinity;
  if (Math.abs(from.z + to.z - 2 * box.z) > Math.abs(to.z - from.z) + box.depth) return Infinity;
  return entryIntoBox(
    { x: from.x - box.x, y: 0, z: from.z - box.z },
    { x: to.x - from.x, y: 0, z: to.z - from.z },
    { x: box.width / 2, y: 1, z: box.depth / 2 },
  );
}
