import { distance, STEP, stepsIn } from '@tickwork/demo-kit/sim';
import { cos, sin } from '@tickwork/replay/math';
import { fall } from './gravity';
import { settings } from './settings';
import type { World } from './world';

const { seconds, blows, cooldownSeconds, height, lift, speed, room } = settings.decoy;

/** Lobs the decoy ahead of the player. */
export function throwDecoy({ state }: World): void {
  const { x, z, heading } = state.player;
  state.decoy = { x, y: height, z, vy: lift, heading, blowsLeft: blows, stepsLeft: stepsIn(seconds) };
  state.player.decoyWait = stepsIn(cooldownSeconds);
}

/** Lets the decoy fly, and removes it once it is smashed or burnt out. */
export function moveDecoy({ state, mesh, skeletons, bus }: World): void {
  const { decoy } = state;
  if (!decoy) return;
  const { x, z, heading } = decoy;
  if (--decoy.stepsLeft <= 0 || decoy.blowsLeft === 0) {
    state.decoy = null;
    bus.enqueue('decoyGone', { x, z });
  } else if (decoy.y > 0) {
    // It stays over the navmesh and short of any skeleton, so that it lands where they can reach it.
    const to = { x: x + sin(heading) * speed * STEP, y: 0, z: z + cos(heading) * speed * STEP };
    const ray = mesh.raycast({ x, y: 0, z }, to);
    const crowded = [...skeletons].some(
      (it) => it.agent && distance(it, to) < Math.min(room, distance(it, decoy)),
    );
    if (ray.status === 'clear' && !crowded) Object.assign(decoy, { x: to.x, z: to.z });
    fall(decoy);
  }
}
