import { checkNumber, checkPoint, refuse } from '@tickwork/internal';
import type { Vec3 } from './api/geometry';
import { lengthOf } from './mesh/topology';
import { pointOf } from './results';

/**
 * The point that lies some way along a line, such as a path's `points` or an agent's `path()`. Past the line's end it is the last point.
 * Its height is on the line, so on hills find the path with `followGround`.
 *
 * @param distance - In horizontal metres from the first point, 0 or more.
 * @throws If there are no points, as in a path that is `off-mesh`.
 * @example
 * {@includeCode ../examples/points.ts}
 */
export function pointAlong(points: readonly Vec3[], distance: number): Vec3 {
  if (!Array.isArray(points)) refuse('The points', "an array, such as a path's points", points);
  if (points.length === 0) throw new RangeError('The line has no points. Is it a path that is off-mesh?');
  for (const point of points) checkPoint('A point of the line', point);
  let left = checkNumber('The distance', distance, 0, Infinity);
  for (let i = 1; i < points.length; i++) {
    const [from, to] = [points[i - 1], points[i]];
    const length = lengthOf(to.x - from.x, to.z - from.z);
    if (left < length) {
      const between = (axis: keyof Vec3): number => from[axis] + ((to[axis] - from[axis]) * left) / length;
      return pointOf({ x: between('x'), y: between('y'), z: between('z') });
    }
    left -= length;
  }
  return pointOf(points[points.length - 1]);
}
