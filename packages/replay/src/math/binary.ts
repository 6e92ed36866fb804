// Exact steps on the binary form of a number.

/** ln 2 as a sum. The first part has 40 bits, so its product with any exponent is exact. */
export const LN2_HIGH = 0.6931471805601177;
export const LN2_LOW = -1.7239444525614835e-13;

const BIAS = 1023;
/** Where the exponent starts in a number's upper 32 bits. */
const EXPONENT_SHIFT = 20;
/** What carries into the exponent when added to the upper 32 bits, if the significand is over about √2. */
const CARRY_FROM_SQRT2 = 0x95f61;
const LEAST_NORMAL = 2.2250738585072014e-308;
const TWO_TO_54 = 18014398509481984;
/** 2^27 + 1, which splits a number into halves of 26 bits. */
const SPLITTER = 134217729;

const scratch = /* @__PURE__ */ new DataView(/* @__PURE__ */ new ArrayBuffer(8));

function listPowersOfTwo(): Float64Array {
  const powers = new Float64Array(2 * BIAS + 1);
  for (let i = 1, power = LEAST_NORMAL; i < powers.length; i++, power *= 2) powers[i] = power;
  return powers;
}

/** By biased exponent. Writing a power's bits in halves and reading them whole would stall the processor. */
const POWERS_OF_TWO = /* @__PURE__ */ listPowersOfTwo();

/** `value` × 2^`exponent`, rounded once, for any exponent that a result can have. */
export function scale(value: number, exponent: number): number {
  if (exponent > -BIAS && exponent <= BIAS) return value * POWERS_OF_TWO[BIAS + exponent];
  const half = exponent >> 1;
  return value * POWERS_OF_TWO[BIAS + half] * POWERS_OF_TWO[BIAS + exponent - half];
}

/** The power of 2 that brings a finite, positive number to between √½ and √2. */
export function exponentOf(value: number): number {
  const isSubnormal = value < LEAST_NORMAL;
  scratch.setFloat64(0, isSubnormal ? value * TWO_TO_54 : value, true);
  return ((scratch.getInt32(4, true) + CARRY_FROM_SQRT2) >> EXPONENT_SHIFT) - BIAS - (isSubnormal ? 54 : 0);
}

/**
 * The leading 26 bits of a number, so that a product of two is exact. From Dekker, "A floating-point technique for extending the
 * available precision" (1971).
 */
export function upperHalf(value: number): number {
  const spread = value * SPLITTER;
  return spread - (spread - value);
}
