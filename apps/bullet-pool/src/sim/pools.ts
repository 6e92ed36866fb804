import { createPoolSet, type Pool, type WhenFull } from '@tickwork/object-pool';
import { PlainBullets } from './plain-bullets';
import { settings } from './settings';
import type { Bullet, Options, Spark, Target } from './state';

/** What a view may ask of a pool. */
export type PoolView<T> = Pick<Pool<T>, 'active' | 'free' | 'made' | 'peak' | 'forEach'>;
/** What the rules need of a pool, which plain allocation can offer too. */
export type Store<T> = PoolView<T> & Pick<Pool<T, WhenFull>, 'acquire' | 'release'>;

/** The live objects as data, oldest first. */
export interface Contents {
  bullet: Bullet[];
  spark: Spark[];
  target: Target[];
}

/** The game's pools, by tag. */
export type Pools = { [Tag in keyof Contents]: Store<Contents[Tag][number]> };

const newBullet = (): Bullet => ({ x: 0, y: 0, z: 0, vx: 0, vy: 0, vz: 0, age: 0, arm: 0 });
const newSpark = (): Spark => ({ x: 0, y: 0, z: 0, vx: 0, vy: 0, vz: 0, age: 0, kind: 'duck' });
const newTarget = (): Target => ({ kind: 'duck', lane: 0, x: 0, fallen: 0 });

function resetFlight(item: Bullet | Spark): void {
  item.x = item.y = item.z = item.vx = item.vy = item.vz = item.age = 0;
}

/** The most live objects under each tag. */
export function poolSizes({ storm }: Pick<Options, 'storm'>): Record<keyof Pools, number> {
  return { ...settings.poolSizes, ...(storm && { bullet: settings.storm.bullets }) };
}

/** Makes the pools and fills them. A pool's size and policy are fixed, so new options mean new pools. */
export function createPools(options: Options, contents: Contents): Pools {
  const sizes = poolSizes(options);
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
    bullet: fill(
      pooled ? set.get('bullet') : new PlainBullets(newBullet, sizes.bullet, options.policy),
      contents.bullet,
    ),
    spark: fill(set.get('spark'), contents.spark),
    target: fill(set.get('target'), contents.target),
  };
}

/** Copies the live objects. Filling new pools in this order keeps the oldest the oldest. */
export function contentsOf({ bullet, spark, target }: Pools): Contents {
  return { bullet: copyLive(bullet), spark: copyLive(spark), target: copyLive(target) };
}

function fill<T extends object>(store: Store<T>, items: T[]): Store<T> {
  for (const item of items) Object.assign(store.acquire() as T, item);
  return store;
}

function copyLive<T>(store: Store<T>): T[] {
  const copies: T[] = [];
  store.forEach((item) => void copies.push({ ...item }));
  return copies;
}
