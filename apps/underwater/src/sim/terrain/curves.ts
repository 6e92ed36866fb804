/** The value `t` of the way from `a` to `b`. */
export function mix(a: number, b: number, t: number): number {
  return a + (b - a) * t;
}

/** The nearest value from `min` to `max`. */
export function clamp(value: number, min: number, max: number): number {
  return Math.min(Math.max(value, min), max);
}

/** Eases from 0 at `from` to 1 at `to`, which may be the smaller. */
export function ease(from: number, to: number, value: number): number {
  const t = clamp((value - from) / (to - from), 0, 1);
  return t * t * (3 - 2 * t);
}

/** As `Math.hypot`, but faster, and rounded alike by every engine. */
export function length(x: number, z: number): number {
  return Math.sqrt(x * x + z * z);
}
