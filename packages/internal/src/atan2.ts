// The direction is folded into the first eighth of a turn, and measured from 0 or 45°, whichever is nearer, after Cody and Waite,
// "Software Manual for the Elementary Functions" (1980).

const TAN_OF_22_5_DEGREES = 0.41421356237309503;

/** A Chebyshev fit, within ±22.5°, to what follows the first term of the Taylor series. */
function atanNearZero(slope: number): number {
  const square = slope * slope;
  let sum = -0.01917070039374299;
  sum = sum * square + 0.03922660551087136;
  sum = sum * square - 0.050852748016420944;
  sum = sum * square + 0.05858115476299884;
  sum = sum * square - 0.06664507597561675;
  sum = sum * square + 0.07692182917461161;
  sum = sum * square - 0.09090904566354399;
  sum = sum * square + 0.1111111101496664;
  sum = sum * square - 0.1428571428466294;
  sum = sum * square + 0.19999999999995505;
  sum = sum * square - 0.3333333333333333;
  return slope + slope * square * sum;
}

/** Whether a number has a minus sign, as -0 has. */
function isNegative(value: number): boolean {
  return value < 0 || (value === 0 && 1 / value < 0);
}

/** `Math.atan2`, with the same bits in every engine. */
export function atan2(y: number, x: number): number {
  const rise = Math.abs(y);
  const run = Math.abs(x);
  const isSteep = rise > run;
  let slope = isSteep ? run / rise : rise / run;
  // Two zeros or two infinities have a direction, but no quotient.
  if (rise === run) slope = rise === 0 ? 0 : 1;
  const isDiagonal = slope > TAN_OF_22_5_DEGREES;
  let angle = (+isDiagonal * Math.PI) / 4 + atanNearZero(isDiagonal ? (slope - 1) / (slope + 1) : slope);
  if (isSteep) angle = Math.PI / 2 - angle;
  if (isNegative(x)) angle = Math.PI - angle;
  return isNegative(y) ? -angle : angle;
}
