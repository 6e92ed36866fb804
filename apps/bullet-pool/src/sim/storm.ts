import { STEP, stepsIn } from '@tickwork/demo-kit/sim';
import { cos, sin } from '@tickwork/replay/math';
import { launch } from './bullets';
import { settings } from './settings';
import type { Bullet } from './state';
import type { World } from './world';

/** Tops the storm up with a spiral of bullets. It builds up over one bullet's life, so that they do not all end at once. */
export function feedStorm(world: World): void {
  const { state, pools, random } = world;
  const { bullets, arms, spin, width, height, scatter } = settings.storm;
  const wanted = bullets * Math.min(++state.stormSteps / stepsIn(settings.bullet.seconds), 1);
  for (let i = 0; pools.bullet.active < wanted; i++) {
    const bullet = pools.bullet.acquire() as Bullet;
    bullet.arm = 1 + (i % arms);
    const angle = (state.stormSteps + random()) * STEP * spin + (bullet.arm / arms) * Math.PI * 2;
    const yaw = state.cannon.aim + cos(angle) * width + (random() - 0.5) * scatter;
    launch(world, bullet, yaw, (1 + sin(angle)) * height + (random() * scatter) / 2);
  }
}
