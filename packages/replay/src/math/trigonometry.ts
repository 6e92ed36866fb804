// The polynomials are Chebyshev fits, within ±π/4, to what follows the first terms of each Taylor series.
import { quartersIn, restOf } from './quarter-turns';

function sinNearZero(angle: number): number {
  const square = angle * angle;
  let sum = 1.5918128937554457e-10;
  sum = sum * square - 2.5051131840044124e-8;
  sum = sum * square + 2.7557316102528646e-6;
  sum = sum * square - 0.00019841269836758528;
  sum = sum * square + 0.008333333333330948;
  sum = sum * square - 0.16666666666666666;
  return angle + angle * square * sum;
}

function cosNearZero(angle: number): number {
  const square = angle * angle;
  let sum = -1.138263220199036e-11;
  sum = sum * square + 2.0876146265300598e-9;
  sum = sum * square - 2.7557317271714906e-7;
  sum = sum * square + 2.480158729876566e-5;
  sum = sum * square - 0.0013888888888887398;
  sum = sum * square + 0.041666666666666664;
  return 1 - (0.5 * square - square * square * sum);
}

function sinOfParts(quarters: number, rest: number): number {
  return (1 - (quarters & 2)) * (quarters & 1 ? cosNearZero(rest) : sinNearZero(rest));
}

/** The sine of an angle in radians: `Math.sin`, with the same bits in every engine. */
export function sin(angle: number): number {
  // Keeps the sign of -0.
  if (angle === 0) return angle;
  const size = Math.abs(angle);
  const quarters = quartersIn(size);
  // A negative angle is half a turn on from its mirror image.
  return sinOfParts(quarters + 2 * +(angle < 0), restOf(size, quarters));
}

/** The cosine of an angle in radians: `Math.cos`, with the same bits in every engine. */
export function cos(angle: number): number {
  const size = Math.abs(angle);
  const quarters = quartersIn(size);
  return sinOfParts(quarters + 1, restOf(size, quarters));
}

/** The tangent of an angle in radians: `Math.tan`, with the same bits in every engine. */
export function tan(angle: number): number {
  if (angle === 0) return angle;
  const size = Math.abs(angle);
  const quarters = quartersIn(size);
  const rest = restOf(size, quarters);
  const sine = sinNearZero(rest);
  const cosine = cosNearZero(rest);
  return (1 - 2 * +(angle < 0)) * (quarters & 1 ? -cosine / sine : sine / cosine);
}
