import { entryIntoBox, STEP } from '@tickwork/demo-kit/sim';
import { settings } from './settings';
import type { Bullet, Target } from './state';

const { radius } = settings.bullet;
// The target's box, grown by the bullet's radius so that the bullet is a point.
const HALF = {
  x: settings.target.width / 2 + radius,
  y: settings.target.height / 2 + radius,
  z: settings.target.thickness / 2 + radius,
};
// Reused, so that a storm makes no garbage.
const start = { x: 0, y: 0, z: 0 };
const move = { x: 0, y: 0, z: 0 };

/** Whether the bullet's next step touches any lane. Most steps do not, and need no further test. */
export function nearLane({ z, vz }: Bullet): boolean {
  const half = (vz * STEP) / 2;
  for (let i = 0; i < settings.lanes.length; i++) {
    if (Math.abs(z + half - settings.lanes[i].z) <= Math.abs(half) + HALF.z) return true;
  }
  return false;
}

/**
 * How far into the next step, from 0 to 1, the bullet first touches the target; `Infinity` for a miss. It is worked
 * out in the target's frame so that the motion of both counts.
 */
export function timeOfHit(bullet: Bullet, target: Target): number {
  const lane = settings.lanes[target.lane];
  start.x = bullet.x - target.x;
  start.y = bullet.y - settings.cannon.height;
  start.z = bullet.z - lane.z;
  move.x = (bullet.vx - lane.speed) * STEP;
  move.y = bullet.vy * STEP;
  move.z = bullet.vz * STEP;
  return entryIntoBox(start, move, HALF);
}
