import type { Vec3 } from '../api/doors';

/** Where a door without a position stands. */
export const ORIGIN: Readonly<Vec3> = /* @__PURE__ */ Object.freeze({ x: 0, y: 0, z: 0 });

/** Horizontal distance. `Math.hypot` is avoided because engines round it differently. */
export function distance(a: Vec3, b: Vec3): number {
  const x = a.x - b.x;
  const z = a.z - b.z;
  return Math.sqrt(x * x + z * z);
}

/** Whether two points coincide. */
export function samePoint(a: Vec3, b: Vec3): boolean {
  return a.x === b.x && a.y === b.y && a.z === b.z;
}

/**
 * Searches add whole micrometres. Those sums are exact in any order, so a tie is a tie however it was reached,
 * and closing a door can never change the choice between routes that avoid it.
 */
export function toWeight(metres: number): number {
  return Math.round(metres * 1e6);
}
