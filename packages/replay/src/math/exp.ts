// e^x = 2^k × e^rest, with the rest within ±ln 2 / 2, after Cody and Waite, "Software Manual for the Elementary Functions" (1980).
import { LN2_HIGH, LN2_LOW, scale } from './binary';

/** Beyond this power of e, either way, every result is Infinity or 0. */
export const OUT_OF_RANGE = 746;

/** e^rest - 1 - rest, by a Chebyshev fit. */
function expTail(rest: number): number {
  let sum = 2.0914685161418067e-9;
  sum = sum * rest + 2.5105214474751413e-8;
  sum = sum * rest + 2.7557273647451087e-7;
  sum = sum * rest + 2.7557255406285044e-6;
  sum = sum * rest + 2.480158732554432e-5;
  sum = sum * rest + 0.00019841269874815834;
  sum = sum * rest + 0.001388888888888375;
  sum = sum * rest + 0.008333333333326136;
  sum = sum * rest + 0.04166666666666667;
  sum = sum * rest + 0.1666666666666667;
  sum = sum * rest + 0.5;
  return rest * rest * sum;
}

/** e^(high + low), where `high` is within {@link OUT_OF_RANGE} and `low` is a small correction. */
export function expOfSum(high: number, low: number): number {
  const doublings = Math.floor(high * Math.LOG2E + 0.5) | 0;
  const restHigh = high - doublings * LN2_HIGH;
  const restLow = low - doublings * LN2_LOW;
  // What the first sum rounds off is added back, so that a result that a number can hold comes out exactly.
  const lead = 1 + restHigh;
  const lost = 1 - lead + restHigh;
  return scale(lead + (lost + restLow + expTail(restHigh + restLow)), doublings);
}

/** e to a power: `Math.exp`, with the same bits in every engine. */
export function exp(power: number): number {
  if (Math.abs(power) < OUT_OF_RANGE) return expOfSum(power, 0);
  return power < 0 ? 0 : power * Infinity;
}
