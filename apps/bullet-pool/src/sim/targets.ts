import { STEP, stepsIn } from '@tickwork/demo-kit/sim';
import { award } from './round';
import { settings } from './settings';
import { burst } from './sparks';
import type { Target } from './state';
import type { World } from './world';

/** Moves the targets, releases those that have left or fallen, and sends new ones. */
export function moveTargets(world: World): void {
  const targets = world.pools.target;
  targets.forEach((target) => {
    const { speed, reach } = settings.lanes[target.lane];
    if (target.fallen) target.fallen++;
    else target.x += speed * STEP;
    if (Math.abs(target.x) > reach || target.fallen > stepsIn(settings.target.fallSeconds))
      targets.release(target);
  });
  const { waits } = world.state;
  for (let lane = 0; lane < waits.length; lane++) if (--waits[lane] <= 0) send(world, lane);
}

/** Scores a target and tips it over. */
export function knockDown(world: World, target: Target): void {
  const { kind, x } = target;
  const { z } = settings.lanes[target.lane];
  target.fallen = 1;
  burst(world, kind, x, z);
  world.bus.emit('hit', { kind, points: award(world, settings.points[kind]), x, z });
}

function send({ state, pools, random }: World, lane: number): void {
  const { kind, reach, speed, gap } = settings.lanes[lane];
  state.waits[lane] = stepsIn(gap[0] + random() * (gap[1] - gap[0]));
  const target = pools.target.acquire();
  if (!target) return;
  target.kind = random() < settings.target.bombShare ? 'bomb' : kind;
  target.lane = lane;
  target.x = -Math.sign(speed) * reach;
}
