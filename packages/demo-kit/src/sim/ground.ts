import { atan2 } from '@tickwork/replay/math';

/** A point or direction on the ground plane. */
export interface GroundPoint {
  x: number;
  z: number;
}

/** The distance on the ground plane. */
export function distance(a: GroundPoint, b: GroundPoint): number {
  const [dx, dz] = [b.x - a.x, b.z - a.z];
  return Math.sqrt(dx * dx + dz * dz);
}

/** The direction, shortened to length 1 if it is longer, so that diagonals are no faster. */
export function limitLength({ x, z }: GroundPoint): GroundPoint {
  const length = Math.max(Math.sqrt(x * x + z * z), 1);
  return { x: x / length, z: z / length };
}

/** The turn about Y that looks along a direction; 0 looks along +Z. */
export function headingOf({ x, z }: GroundPoint): number {
  return atan2(x, z);
}

/** The shortest signed turn from one heading to another. */
export function angleBetween(from: number, to: number): number {
  const turns = (to - from) / (2 * Math.PI);
  return (turns - Math.round(turns)) * 2 * Math.PI;
}

/** `heading` turned toward `goal` the short way, by at most `maxTurn` radians. */
export function turnToward(heading: number, goal: number, maxTurn: number): number {
  const turn = angleBetween(heading, goal);
  return Math.abs(turn) <= maxTurn ? goal : heading + Math.sign(turn) * maxTurn;
}
