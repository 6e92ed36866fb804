import { createPoolSet } from '@tickwork/object-pool';

const pools = createPoolSet({
  bullet: { create: () => ({ damage: 1 }), prewarm: 32 },
  spark: { create: () => ({ heat: 0 }), max: 100, whenFull: 'refuse' },
});

const bullet = pools.acquire('bullet');
const spark = pools.acquire('spark'); // typed `| undefined`, since this pool may refuse
if (spark) spark.heat = bullet.damage;
pools.release(bullet);
console.log(pools.tags.map((tag) => pools.get(tag).active)); // => [ 0, 1 ]
