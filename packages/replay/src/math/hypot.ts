// Squares that would overflow or vanish are scaled by a power of two, which is exact, after Blue, "A portable Fortran program to find
// the Euclidean norm of a vector" (1978).

/** Below this sum, squares may have lost digits. */
const LEAST_SUM = 1e-290;
const TWO_TO_600 = 4.149515568880993e180;

/** The length of a vector with any number of parts: `Math.hypot`, with the same bits in every engine. */
export function hypot(...parts: number[]): number {
  // Counted loops in this one function let V8 do without the array.
  let sum = 0;
  for (let i = 0; i < parts.length; i++) sum += parts[i] * parts[i];
  if (sum > LEAST_SUM && sum < Infinity) return Math.sqrt(sum);

  const factor = sum < 1 ? TWO_TO_600 : 1 / TWO_TO_600;
  sum = 0;
  for (let i = 0; i < parts.length; i++) {
    // An infinite part wins even over NaN.
    if (Math.abs(parts[i]) === Infinity) return Infinity;
    const scaled = parts[i] * factor;
    sum += scaled * scaled;
  }
  return Math.sqrt(sum) / factor;
}
