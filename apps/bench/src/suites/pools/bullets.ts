/** A bullet as a game would have it. */
export class Bullet {
  x = 0.5;
  y = 0.5;
  z = 0.5;
  vx = 0.5;
  vy = 0.5;
  vz = 0.5;
  life = 0;
  damage = 0;
}

/** Where live bullets are kept. */
export interface Magazine {
  /** A bullet that is live from now on. */
  spawn(): Bullet;
  /** Calls {@link fly} on every live bullet, and takes back those for which it returns false. */
  step(): void;
}

/** The damage of all spent bullets. It does not depend on the order in which they fly. */
export const spent = { count: 0, damage: 0 };

/** Moves a bullet for one frame, and returns whether it lives on. */
export function fly(bullet: Bullet): boolean {
  bullet.vy -= 0.125;
  bullet.x += bullet.vx * 0.015625;
  bullet.y += bullet.vy * 0.015625;
  bullet.z += bullet.vz * 0.015625;
  if (--bullet.life > 0) return true;
  spent.count++;
  spent.damage = (spent.damage + bullet.damage + ((bullet.x + bullet.y + bullet.z) | 0)) & 0xfffffff;
  return false;
}

/** Makes a used bullet like a new one. */
export function reset(bullet: Bullet): void {
  bullet.x = bullet.y = bullet.z = 0.5;
  bullet.damage = 0;
}
