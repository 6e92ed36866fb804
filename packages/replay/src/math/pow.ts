// base^power = e^(power × ln base). The power magnifies the logarithm's error, so that is carried as a sum of two numbers.
import { exponentOf, LN2_HIGH, LN2_LOW, scale, upperHalf } from './binary';
import { expOfSum, OUT_OF_RANGE } from './exp';
import { logTail } from './log';

/** Repeated squaring is faster, but its error grows with the power. */
const MOST_BY_SQUARING = 22;

function bySquaring(base: number, power: number): number {
  let product = 1;
  let square = base;
  for (let bits = power; bits > 0; bits >>= 1) {
    if (bits & 1) product *= square;
    square *= square;
  }
  return product;
}

/** For a finite, positive base other than 1. */
function byLogarithm(base: number, power: number): number {
  const exponent = exponentOf(base);
  const excess = scale(base, -exponent) - 1;
  const ratio = excess / (excess + 2);

  // The ratio again, as a short part and what the remainder of the division adds to it.
  const ratioHigh = upperHalf(ratio);
  const excessHigh = upperHalf(excess);
  const remainder = excess - 2 * ratioHigh - ratioHigh * excessHigh - ratioHigh * (excess - excessHigh);
  const ratioLow = remainder / (excess + 2);
  // The tail is of the rounded ratio, so its slope makes up for that rounding.
  const tail = logTail(ratio) + 2 * ratio * ratio * (ratioHigh - ratio + ratioLow);

  const logHigh = upperHalf(exponent * LN2_HIGH + 2 * ratioHigh + tail);
  const logLow = exponent * LN2_HIGH - logHigh + 2 * ratioHigh + tail + (2 * ratioLow + exponent * LN2_LOW);

  const estimate = power * logHigh;
  if (Math.abs(estimate) > OUT_OF_RANGE) return estimate < 0 ? 0 : Infinity;
  const powerHigh = upperHalf(power);
  return expOfSum(powerHigh * logHigh, (power - powerHigh) * logHigh + power * logLow);
}

/** For a base of 0 or more, and a power other than 0. */
function ofSize(base: number, power: number): number {
  if (base === 0) return power > 0 ? 0 : Infinity;
  if (base === Infinity) return power > 0 ? Infinity : 0;
  if (base === 1) return Number.isFinite(power) ? 1 : Number.NaN;
  return power === 0.5 ? Math.sqrt(base) : byLogarithm(base, power);
}

/** Signs, zeros, infinities and NaN, as ECMAScript's `Number::exponentiate` has them. */
function ofUnusual(base: number, power: number): number {
  if (Number.isNaN(base) || Number.isNaN(power)) return Number.NaN;
  const size = ofSize(Math.abs(base), power);
  if (base > 0 || Object.is(base, 0)) return size;
  if (Math.floor(power) === power) return Math.abs(power % 2) === 1 ? -size : size;
  return base === 0 || base === -Infinity ? size : Number.NaN;
}

/**
 * `base` to a power: `Math.pow` and the `**` operator, with the same bits in every engine. A whole number to a whole power is exact
 * while the result is a safe integer. A negative base with a fractional power gives NaN.
 */
export function pow(base: number, power: number): number {
  if ((power | 0) === power && Math.abs(power) <= MOST_BY_SQUARING) {
    const product = bySquaring(base, Math.abs(power));
    if (power >= 0) return product;
    // Near either end of the range, the product may have lost what its reciprocal needs.
    if (Math.abs(product) > 1e-300 && Math.abs(product) < 1e300) return 1 / product;
  }
  if (base > 0 && base < Infinity && base !== 1 && Number.isFinite(power))
    return power === 0.5 ? Math.sqrt(base) : byLogarithm(base, power);
  return ofUnusual(base, power);
}
