export { angleBetween, distance, type GroundPoint, headingOf, limitLength, turnToward } from './ground';
export { createRandom, type Random, restoreRandom } from './random';
export { finiteNumber, groundPoint, parseOrThrow } from './schema';

/** Seconds in one step of every demo's sim. */
export const STEP: number = 1 / 60;

/** How a view sees a sim's state: nothing in it can be assigned. */
export type DeepReadonly<T> = T extends (...args: never[]) => unknown
  ? T
  : { readonly [Key in keyof T]: DeepReadonly<T[Key]> };
