export { createPool } from './pool';
export { createPoolSet, type PoolSet } from './pool-set';
export type { Acquired, Handle, Pool, PoolOptions, WhenFull } from './pool-types';
