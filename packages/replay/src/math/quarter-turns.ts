// Writes an angle of 0 or more as whole quarter turns and a rest within ±π/4. Near angles follow Cody and Waite, "Software Manual
// for the Elementary Functions" (1980); far ones follow Payne and Hanek, "Radian reduction for trigonometric functions" (1983).

/** π/2 as a sum. The first three parts have 26 bits, so their products with a count of quarter turns are exact. */
const QUARTER_1 = 1.5707963407039642;
const QUARTER_2 = -1.3909067675399456e-8;
const QUARTER_3 = 6.123233932053594e-17;
const QUARTER_4 = 6.36831716351095e-25;
const QUARTERS_A_RADIAN = 0.6366197723675814;
/** 2^27 radians. From here on the count is too long for those products. */
const FAR = 134217728;
/** 2/π × 2^1152, which leaves 128 good bits after the point for the largest angle. */
const WIDE_QUARTERS_A_RADIAN =
  0xa2f9836e4e441529fc2757d1f534ddc0db6295993c439041fe5163abdebbc561b7246e3a424dd2e006492eea09d1921cfe1deb1cb129a73ee88235f52ebb4484e99c7026b45f7e413991d639835339f49c845f8bbdf9283b1ff897ffde05980fef2f118b5a0a6d1f6d367ecf27cb09b74f463f669e5fea2d7527bac7ebe5f17b3d0739f78a5292ea6bfb5fb11f8d5d08n;
const TWO_TO_128 = 3.402823669209385e38;

/** A far angle in quarter turns, with 128 bits after the point. */
function wideQuarters(angle: number): bigint {
  const whole = Math.floor(angle);
  const scaled = (BigInt(whole) << 27n) + BigInt((angle - whole) * FAR);
  return (scaled * WIDE_QUARTERS_A_RADIAN) >> (1152n + 27n - 128n);
}

function farQuarters(angle: number): number {
  return Number.isFinite(angle) ? Number(((wideQuarters(angle) + (1n << 127n)) >> 128n) & 3n) : 0;
}

function farRest(angle: number): number {
  if (!Number.isFinite(angle)) return Number.NaN;
  return (Number(BigInt.asIntN(128, wideQuarters(angle))) / TWO_TO_128) * (Math.PI / 2);
}

/** The nearest count of quarter turns. For a far angle, whole turns are left out. */
export function quartersIn(angle: number): number {
  return angle < FAR ? (angle * QUARTERS_A_RADIAN + 0.5) | 0 : farQuarters(angle);
}

/** What is left of an angle after its {@link quartersIn}. NaN unless it is finite. */
export function restOf(angle: number, quarters: number): number {
  if (!(angle < FAR)) return farRest(angle);
  return angle - quarters * QUARTER_1 - quarters * QUARTER_2 - quarters * QUARTER_3 - quarters * QUARTER_4;
}
