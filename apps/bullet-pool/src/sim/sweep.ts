import { STEP } from '@tickwork/demo-kit/sim';
import { settings } from './settings';
import type { Bullet, Target } from './state';

const { radius } = settings.bullet;
// The target's box, grown by the bullet's radius so that the bullet is a point.
const HALF_X = settings.target.width / 2 + radius;
const HALF_Y = settings.target.height / 2 + radius;
const HALF_Z = settings.target.thickness / 2 + radius;

/** When a point that moves by `move` comes within `half` of zero. With `-half`, when it leaves. */
function crossing(start: number, move: number, half: number): number {
  if (move !== 0) return (-Math.sign(move) * half - start) / move;
  return (Math.abs(start) <= Math.abs(half) ? -half : half) * Infinity;
}

/** Whether the bullet's next step touches any lane. Most steps do not, and need no further test. */
export function nearLane({ z, vz }: Bullet): boolean {
  const half = (vz * STEP) / 2;
  for (let i = 0; i < settings.lanes.length; i++) {
    if (Math.abs(z + half - settings.lanes[i].z) <= Math.abs(half) + HALF_Z) return true;
  }
  return false;
}

/**
 * How far into the next step, from 0 to 1, the bullet first touches the target; `Infinity` for a miss. This is Kay and
 * Kajiya's slab test, in the target's frame so that the motion of both counts.
 */
export function timeOfHit(bullet: Bullet, target: Target): number {
  const lane = settings.lanes[target.lane];
  const x = bullet.x - target.x;
  const y = bullet.y - settings.cannon.height;
  const z = bullet.z - lane.z;
  const dx = (bullet.vx - lane.speed) * STEP;
  const dy = bullet.vy * STEP;
  const dz = bullet.vz * STEP;
  const enter = Math.max(0, crossing(x, dx, HALF_X), crossing(y, dy, HALF_Y), crossing(z, dz, HALF_Z));
  const leave = Math.min(1, crossing(x, dx, -HALF_X), crossing(y, dy, -HALF_Y), crossing(z, dz, -HALF_Z));
  return enter <= leave ? enter : Infinity;
}
