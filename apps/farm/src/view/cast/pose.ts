import { STEP } from '@tickwork/demo-kit/sim';
import type { Object3D } from 'three';
import type { Cast } from '../../sim/sim-types';

/** Below this many metres a second, a body stands. */
export const STILL = 0.1;

/** Puts `object` where an agent was, `alpha` of the way through its last step, and returns the agent's speed. */
export function pose(
  object: Object3D,
  { position, velocity, heading }: Cast['player'],
  alpha: number,
): number {
  const ago = (1 - alpha) * STEP;
  object.position.set(position.x - velocity.x * ago, 0.03, position.z - velocity.z * ago);
  object.rotation.y = heading;
  return Math.hypot(velocity.x, velocity.z);
}
