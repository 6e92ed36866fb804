import { mustBe, refuse } from './errors';
import { show } from './show';

type Point = Readonly<Record<'x' | 'y' | 'z', number>>;

/** Far beyond this, distances would be lost in rounding. */
const FARTHEST = 1e12;

/** Throws unless `value` is a function. */
export function checkFunction(what: string, value: unknown): void {
  if (typeof value !== 'function') throw mustBe(what, 'a function', value);
}

/** Returns `options` if they are an object. Anything else, such as one option's bare value, would be ignored without a word. */
export function checkOptions<T>(options: T): T {
  if (typeof options === 'object' && options && !Array.isArray(options)) return options;
  throw mustBe('The options', 'an object', options);
}

/** Returns what a callback gave, unless that is a promise: then its work is not done, and a failure would come too late. */
export function checkSync<T>(what: string, result: T): T {
  if (!(result instanceof Promise)) return result;
  result.catch(() => {});
  throw new TypeError(`${what} is async. It must do all its work before it returns.`);
}

/** Returns `value` if it is a number from `least` to `most`, which by default excludes Infinity. */
export function checkNumber(what: string, value: unknown, least = 0, most = Number.MAX_VALUE): number {
  if (typeof value === 'number' && value >= least && value <= most) return value;
  const range = most < Number.MAX_VALUE ? `from ${least} to ${most}` : `of ${least} or more`;
  return refuse(what, `a ${most === Infinity ? '' : 'finite '}number ${range}`, value);
}

/** Whether `point` has finite x, y and z, of a size that can be computed with. */
export function isPoint(point: Point | undefined): boolean {
  // Not `point?.x`, for which V8 would allocate.
  if (!point) return false;
  if (typeof point.x !== 'number' || typeof point.y !== 'number' || typeof point.z !== 'number') return false;
  return Math.abs(point.x) <= FARTHEST && Math.abs(point.y) <= FARTHEST && Math.abs(point.z) <= FARTHEST;
}

/** Throws unless {@link isPoint}. */
export function checkPoint(what: string, point: Point | undefined): void {
  if (isPoint(point)) return;
  const shown = point ? `(${[point.x, point.y, point.z].map(show).join(', ')})` : show(point);
  throw new RangeError(`${what} must have finite x, y and z, but is ${shown}. The limit is 1e12.`);
}
