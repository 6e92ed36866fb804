export { cutFloor, type FloorSource, type Footprint } from './floor';
export { angleBetween, distance, type GroundPoint, headingOf, limitLength, turnToward } from './ground';
export { savedRandom } from './legacy';

export {
  between,
  count,
  demand,
  finiteNumber,
  groundPoint,
  parseOrThrow,
} from './schema';
export { entryIntoBox } from './slab';
export { STEP, stepsIn } from './steps';

/** How a view sees a sim's state: nothing in it can be assigned. */
export type DeepReadonly<T> = T extends (...args: never[]) => unknown
  ? T
  : { readonly [Key in keyof T]: DeepReadonly<T[Key]> };
