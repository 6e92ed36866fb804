/** Seconds in one step of every demo's sim. */
export const STEP: number = 1 / 60;

/** The whole steps in so many seconds. A timer that counts steps never drifts. */
export function stepsIn(seconds: number): number {
  return Math.round(seconds / STEP);
}
