import { createPool } from '@tickwork/object-pool';

const sparks = createPool({ create: () => ({ life: 0 }) });
for (const life of [1, 3, 1, 2]) sparks.acquire().life = life;

for (let i = 0; i < sparks.slots; i++) {
  const spark = sparks.at(i);
  if (spark && --spark.life === 0) sparks.release(spark);
}
console.log(sparks.active); // => 2
