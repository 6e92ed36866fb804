import { distance, type GroundPoint } from '@tickwork/demo-kit/sim';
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

/** The box, larger by `margin` on every side. */
export function grow({ x, z, width, depth }: Box, margin: number): Box {
  return { x, z, width: width + 2 * margin, depth: depth + 2 * margin };
}

/** The share of the way from `from` to `to` at which the line enters the box, or Infinity if it misses. */
export function entryInto(box: Box, from: GroundPoint, to: GroundPoint): number {
  const [enterX, leaveX] = crossing(from.x - box.x, to.x - from.x, box.width / 2);
  const [enterZ, leaveZ] = crossing(from.z - box.z, to.z - from.z, box.depth / 2);
  const enter = Math.max(enterX, enterZ, 0);
  return enter <= Math.min(leaveX, leaveZ, 1) ? enter : Infinity;
}

/** When a motion along one axis enters and leaves the span from `-half` to `half`. */
function crossing(start: number, change: number, half: number): [number, number] {
  if (change === 0) return Math.abs(start) <= half ? [0, 1] : [Infinity, -Infinity];
  const [a, b] = [(-half - start) / change, (half - start) / change];
  return a < b ? [a, b] : [b, a];
}
