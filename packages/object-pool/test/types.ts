// Compiled against the installed package by the install check, and never run.
import { createPool, createPoolSet, type Pool, type WhenFull } from '@tickwork/object-pool';

const create = () => ({ x: 0 });
createPool({ create }).acquire().x++;
createPool({ create, max: 1, whenFull: 'recycle-oldest' }).acquire().x++;
// @ts-expect-error a pool that refuses may give nothing
createPool({ create, max: 1, whenFull: 'refuse' }).acquire().x++;
// @ts-expect-error a misspelt policy
createPool({ create, whenFull: 'recycle' });

declare function fire(pool: Pool<{ x: number }>): void;
const throwing = createPool({ create });
const recycling = createPool({ create, max: 1, whenFull: 'recycle-oldest' });
const refusing = createPool({ create, max: 1, whenFull: 'refuse' });
fire(throwing);
fire(recycling);
// @ts-expect-error a plain Pool always gives an object
fire(refusing);

declare const chosen: WhenFull;
const pools = createPoolSet({
  bullet: { create, reset: (bullet) => bullet.x--, prewarm: 4 },
  spark: { create: () => ({ lit: false }), reset: (spark) => spark.lit, max: 9, whenFull: 'refuse' },
  shell: { create, max: 9, whenFull: chosen },
  smoke: { create, max: 9, whenFull: 'recycle-oldest' },
});
pools.acquire('bullet').x++;
pools.acquire('smoke').x++;
pools.get('spark').forEach((spark) => {
  spark.lit = true;
});
// @ts-expect-error a misspelt tag
pools.acquire('bulet');
// @ts-expect-error this pool refuses
pools.acquire('spark').lit;
// @ts-expect-error this pool may refuse
pools.acquire('shell').x;
// @ts-expect-error another kind of object
pools.get('spark').resolve(pools.get('bullet').handleOf(pools.acquire('bullet')));
