import { createPoolSet, type Pool, type WhenFull } from '@tickwork/object-pool';
import { PlainBullets } from './plain-bullets';
import { settings } from './settings';
import type { Bullet, Options, Spark, Target } from './state';

/** What a view may ask of a pool. */
export type PoolView<T> = Pick<Pool<T>, 'active' | 'free' | 'made' | 'peak' | 'forEach'> & Iterable<T>;
/** What the rules need of a pool, which plain allocation can offer too. */
export type Store<T> = PoolView<T> & Pick<Pool<T, WhenFull>, 'acquire' | 'release' | 'releaseAll'>;

/** What is in the pool of each tag. */
export interface Pooled {
  bullet: Bullet;
  spark: Spark;
  target: Target;
}

/** The game's pools, by tag. */
export type Pools = { [Tag in keyof Pooled]: Store<Pooled[Tag]> };

const newBullet = (): Bullet => ({ x: 0, y: 0, z: 0, vx: 0, vy: 0, vz: 0, age: 0, arm: 0 });
const newSpark = (): Spark => ({ x: 0, y: 0, z: 0, vx: 0, vy: 0, vz: 0, age: 0, kind: 'duck' });
const newTarget = (): Target => ({ kind: 'duck', lane: 0, x: 0, fallen: 0 });

function resetFlight(item: Bullet | Spark): void {
  item.x = item.y = item.z = item.vx = item.vy = item.vz = item.age = 0;
}

/** Makes empty pools. A pool's size and policy are fixed, so new options mean new pools. */
export function createPools(options: Options): Pools {
  const sizes = { ...settings.poolSizes, ...(options.storm && { bullet: settings.storm.bullets }) };
  const pooled = options.allocation === 'pool';
  const set = createPoolSet({
    bullet: {
      create: newBullet,
      reset(bullet: Bullet) {
        resetFlight(bullet);
        bullet.arm = 0;
      },
      prewarm: pooled ? sizes.bullet : 0,
      max: sizes.bullet,
      whenFull: options.policy,
    },
    // Nobody misses an old spark, and a target can wait.
    spark: {
      create: newSpark,
      reset: (spark: Spark) => resetFlight(spark),
      max: sizes.spark,
      whenFull: 'recycle-oldest',
    },
    target: {
      create: newTarget,
      reset(target: Target) {
        target.fallen = 0;
      },
      max: sizes.target,
      whenFull: 'refuse',
    },
  });
  return {
    bullet: pooled ? set.get('bullet') : new PlainBullets(newBullet, sizes.bullet, options.policy),
    spark: set.get('spark'),
    target: set.get('target'),
  };
}

/** Copies the live objects to another pool, in an order that keeps the oldest the oldest. */
export function copyLive<T extends object>(from: Store<T>, to: Store<T>): void {
  from.forEach((item) => void Object.assign(to.acquire() as T, item));
}
