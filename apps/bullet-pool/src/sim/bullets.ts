import { STEP, stepsIn } from '@tickwork/demo-kit/sim';
import { cos, sin } from '@tickwork/replay/math';
import { settings } from './settings';
import type { Bullet, Target } from './state';
import { nearLane, timeOfHit } from './sweep';
import { knockDown } from './targets';
import type { World } from './world';

const LIFE = stepsIn(settings.bullet.seconds);

/** Sends a reset bullet from the muzzle, `yaw` to the right of straight ahead and `pitch` upward. */
export function launch({ state }: World, bullet: Bullet, yaw: number, pitch: number): void {
  const { barrel, height } = settings.cannon;
  const level = cos(pitch) * settings.bullet.speed;
  bullet.x = sin(state.cannon.aim) * barrel;
  bullet.y = height;
  bullet.z = -cos(state.cannon.aim) * barrel;
  bullet.vx = sin(yaw) * level;
  bullet.vy = sin(pitch) * settings.bullet.speed;
  bullet.vz = -cos(yaw) * level;
}

/** Flies every bullet one step, and releases those that hit or grow old. Call it before the targets move. */
export function moveBullets(world: World): void {
  const bullets = world.pools.bullet;
  bullets.forEach((bullet) => {
    const target = nearLane(bullet) ? firstHit(world, bullet) : undefined;
    if (target) knockDown(world, target);
    if (target || ++bullet.age === LIFE) {
      bullets.release(bullet);
      return;
    }
    bullet.x += bullet.vx * STEP;
    bullet.y += bullet.vy * STEP;
    bullet.z += bullet.vz * STEP;
  });
}

function firstHit({ pools }: World, bullet: Bullet): Target | undefined {
  let first: Target | undefined;
  let soonest = Infinity;
  pools.target.forEach((target) => {
    const time = target.fallen ? Infinity : timeOfHit(bullet, target);
    if (time >= soonest) return;
    first = target;
    soonest = time;
  });
  return first;
}
