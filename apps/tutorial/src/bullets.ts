import type { Vec3 } from '@tickwork/navmesh-movement';
import { createPool, type Pool } from '@tickwork/object-pool';
import { cos, hypot, sin } from '@tickwork/replay/math';
import type { Level } from './level';

/** Plain numbers, so that a bullet is its own save. */
export interface Bullet extends Vec3 {
  heading: number;
  age: number;
}

/** Makes all the bullets that the game will ever use. */
export function createBullets(): Pool<Bullet> {
  return createPool({
    create: () => ({ x: 0, y: 0, z: 0, heading: 0, age: 0 }),
    prewarm: 16,
    max: 16,
    whenFull: 'recycle-oldest',
  });
}

/** Moves the bullets, takes back those that are spent, and says whether one hit `target`. */
export function flyBullets(bullets: Pool<Bullet>, level: Level, target: Vec3, dt: number): boolean {
  let hit = false;
  bullets.forEach((bullet) => {
    const from = { ...bullet };
    bullet.x += sin(bullet.heading) * 14 * dt;
    bullet.z += cos(bullet.heading) * 14 * dt;
    bullet.age += dt;
    const struck = hypot(bullet.x - target.x, bullet.z - target.z) < 0.7;
    hit ||= struck;
    if (struck || bullet.age > 1 || level.blocked(from, bullet)) bullets.release(bullet);
  });
  return hit;
}
