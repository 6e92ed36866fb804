// ln(2^k × m) = k ln 2 + 2 atanh(ratio), where ratio = (m - 1) / (m + 1) and m is from √½ to √2, after Cody and Waite,
// "Software Manual for the Elementary Functions" (1980).
import { exponentOf, LN2_HIGH, LN2_LOW, scale } from './binary';

/** 2 atanh(ratio) - 2 ratio, by a Chebyshev fit. */
export function logTail(ratio: number): number {
  const square = ratio * ratio;
  let sum = 0.1308707158006738;
  sum = sum * square + 0.13268730539100895;
  sum = sum * square + 0.15386241293734357;
  sum = sum * square + 0.18181795610879042;
  sum = sum * square + 0.22222222391987728;
  sum = sum * square + 0.28571428570802404;
  sum = sum * square + 0.4000000000000088;
  sum = sum * square + 0.6666666666666666;
  return ratio * square * sum;
}

/** The natural logarithm, or NaN below 0: `Math.log`, with the same bits in every engine. */
export function log(value: number): number {
  if (value === 0) return -Infinity;
  if (!(value > 0)) return Number.NaN;
  if (value === Infinity) return value;
  const exponent = exponentOf(value);
  const excess = scale(value, -exponent) - 1;
  const ratio = excess / (excess + 2);
  // 2 ratio = excess - excess × ratio, whose larger term is exact.
  return exponent * LN2_HIGH + (excess - (excess * ratio - logTail(ratio) - exponent * LN2_LOW));
}
