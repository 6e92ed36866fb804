import { STEP } from '@tickwork/demo-kit/sim';

// A sum of sixtieths falls a little short of a round number, which would cost a step.
const ROUNDING = 1e-9;

/** Whether `elapsed` seconds have reached `due`. */
export function hasPassed(elapsed: number, due: number): boolean {
  return elapsed >= due - ROUNDING;
}

/** The seconds that are left after one more step; exactly 0 at the end. */
export function countDown(seconds: number): number {
  return hasPassed(STEP, seconds) ? 0 : seconds - STEP;
}
