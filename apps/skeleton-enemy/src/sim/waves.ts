import { distance, type GroundPoint, headingOf, stepsIn } from '@tickwork/demo-kit/sim';
import type { Vec3 } from '@tickwork/perception';
import { graves } from './graveyard';
import { settings } from './settings';
import { raise } from './skeletons';
import { isBlocked } from './walls';
import type { World } from './world';

const { list, seconds, restSeconds, riseEverySeconds, grave } = settings.waves;
const { sightRange } = settings.skeleton;
const head = ({ x, z }: GroundPoint): Vec3 => ({ x, y: settings.headHeight, z });

/** How many skeletons there are in the whole night. */
export const TOTAL: number = list.reduce((sum, { size }) => sum + size, 0);

function riseFromGrave(world: World): void {
  const { player, waves } = world.state;
  const standing = [...world.skeletons];
  const near = graves
    .filter((at) => distance(at, player) >= grave.clearance)
    .filter((at) => standing.every((other) => distance(at, other) > 2 * settings.radius))
    .map((at) => ({
      ...at,
      rank: distance(at, player) + (isBlocked(head(at), head(player)) ? sightRange : 0),
    }))
    .sort((a, b) => a.rank - b.rank)
    .slice(0, grave.choices);
  const { x, z } = near[Math.floor(world.random() * near.length)];
  const skeleton = raise(world, {
    x,
    y: -grave.depth,
    z,
    vy: grave.leapSpeed,
    heading: headingOf({ x: player.x - x, z: player.z - z }),
    runs: waves.buried <= list[waves.begun - 1].runners,
  });
  waves.nextRise = stepsIn(riseEverySeconds);
  // With the pool full, it waits in its grave for another try.
  if (!skeleton) return;
  waves.buried--;
  world.bus.enqueue('rose', { id: skeleton.id, x, z });
}

/** Raises the present wave one by one, and begins the next when its time comes. */
export function runWaves(world: World): void {
  const { waves } = world.state;
  waves.nextRise = Math.max(0, waves.nextRise - 1);
  waves.nextWave = Math.max(0, waves.nextWave - 1);
  if (waves.buried > 0) {
    if (waves.nextRise === 0) riseFromGrave(world);
    return;
  }
  if (waves.begun === list.length) return;
  if (waves.slain === waves.risen) waves.nextWave = Math.min(waves.nextWave, stepsIn(restSeconds));
  if (waves.nextWave > 0) return;
  waves.buried = list[waves.begun++].size;
  waves.nextWave = stepsIn(seconds);
  world.bus.enqueue('wave', waves.begun);
}
