import { createPool } from '@tickwork/object-pool';

const bullets = createPool({ create: () => ({ x: 0 }), reset: (bullet) => (bullet.x = 0), prewarm: 64 });

bullets.acquire().x = 99;
bullets.acquire().x = 5;
bullets.forEach((bullet) => {
  if (++bullet.x >= 100) bullets.release(bullet); // safe while iterating
});
console.log(bullets.active, bullets.free); // => 1 63
