import { atan2 as sharedAtan2 } from '@tickwork/internal';

/** The angle from the x axis to the point (x, y), from -π to π: `Math.atan2`, with the same bits in every engine. */
export function atan2(y: number, x: number): number {
  return sharedAtan2(y, x);
}

/** The angle with this tangent, from -π/2 to π/2: `Math.atan`, with the same bits in every engine. */
export function atan(tangent: number): number {
  return sharedAtan2(tangent, 1);
}

/** The other leg of a right triangle whose hypotenuse is 1. `1 - leg * leg` would lose digits near ±1. */
function otherLeg(leg: number): number {
  return Math.sqrt((1 - leg) * (1 + leg));
}

/** The angle with this sine, from -π/2 to π/2, or NaN beyond ±1: `Math.asin`, with the same bits in every engine. */
export function asin(sine: number): number {
  return sharedAtan2(sine, otherLeg(sine));
}

/** The angle with this cosine, from 0 to π, or NaN beyond ±1: `Math.acos`, with the same bits in every engine. */
export function acos(cosine: number): number {
  return sharedAtan2(otherLeg(cosine), cosine);
}
