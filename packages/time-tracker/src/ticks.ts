/** Divisible by 24, 30, 60, 144, 240 and 1,000, so that common frames and fractions are whole numbers of ticks. */
export const TICKS_PER_MINUTE = 36_000;

/** The nearest whole number of ticks. */
export function toTicks(minutes: number): number {
  return Math.round(minutes * TICKS_PER_MINUTE);
}

/** Returns `ticks` if a clock can show that time. */
export function checkTicks(ticks: number): number {
  if (!(ticks >= 0 && ticks <= Number.MAX_SAFE_INTEGER)) {
    throw new RangeError(
      `A clock runs from minute 0 to minute ${Math.floor(Number.MAX_SAFE_INTEGER / TICKS_PER_MINUTE)}, so it cannot reach ${ticks / TICKS_PER_MINUTE}.`,
    );
  }
  return ticks;
}

/** The remainder from 0 to below `period`, also of a negative value. */
export function wrap(value: number, period: number): number {
  const rest = value % period;
  return rest < 0 ? (rest + period) % period : rest + 0;
}

/** The first tick after `ticks` that lies `offset` into a `period`. */
export function nextOnPhase(ticks: number, period: number, offset: number): number {
  return ticks + period - wrap(ticks - offset, period);
}
