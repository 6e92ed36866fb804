import { checkCount } from './errors';
import type { PoolOptions } from './pool-types';

/** The most objects in one pool. */
export const LIMIT = 10_000_000;

/** Throws unless the options make sense. */
export function checkOptions<T>(options: PoolOptions<T>): void {
  for (const hook of ['create', 'reset', 'onAcquire', 'onRelease', 'onRecycle', 'dispose'] as const) {
    const value = options?.[hook];
    if (typeof value !== 'function' && (value !== undefined || hook === 'create')) {
      throw new TypeError(`${hook} must be a function, but is ${String(value)}.`);
    }
  }
  const { max = Infinity, whenFull = 'throw' } = options;
  if (max !== Infinity) checkCount('max', max, 0, LIMIT);
  if (!['throw', 'refuse', 'recycle-oldest'].includes(whenFull)) {
    throw new RangeError(`whenFull must be "throw", "refuse" or "recycle-oldest", but is "${whenFull}".`);
  }
}
