import { distance } from '@tickwork/demo-kit/sim';
import { type Fence, isOnGrid, nearestMiddle } from '../content/fence-grid';
import { FIELD } from '../content/scenes';
import { settings } from '../settings';
import type { Village } from '../village';
import type { Stance } from './state';

/** A new panel that is nearer than this, in metres, would stand on the player's toes. */
const CLEARANCE = settings.player.radius + settings.fences.thickness / 2;
/** By quarter turns of a heading. */
const FACINGS = [
  ['z', 1],
  ['x', 1],
  ['z', -1],
  ['x', -1],
] as const;

/** Why no fence goes up in another scene, or beyond the farm's boundary. */
export const NOT_YOUR_LAND = 'You can build fences only on your farm.';

/** The side of a square that the player faces, while they hold the mallet on the farm. */
export function aimedFence({ state, fences }: Village, stance: Stance): Fence | undefined {
  if (stance.scene !== 'farm' || state.hand !== 'mallet') return undefined;
  const [axis, sign] = FACINGS[Math.round(stance.heading / (Math.PI / 2)) & 3];
  const square = { x: nearestMiddle('x', stance.x), z: nearestMiddle('z', stance.z) };
  const ahead = (squares: number): Fence => ({
    ...square,
    [axis]: square[axis] + sign * squares * FIELD.size,
  });
  const near = ahead(0.5);
  const fence = fences.has(near) || Math.abs(near[axis] - stance[axis]) >= CLEARANCE ? near : ahead(1.5);
  return isOnGrid(fence) ? fence : undefined;
}

/** Why the mallet would do nothing there, if so. A panel in reach can always be taken up. */
export function whyNoFence({ fences }: Village, stance: Stance, fence: Fence): string | undefined {
  if (stance.scene !== 'farm' || !isOnGrid(fence)) return NOT_YOUR_LAND;
  if (distance(stance, fence) > settings.fences.reach) return 'That is too far away. Walk closer.';
  return fences.has(fence) ? undefined : fences.whyNot(fence, stance);
}

/** Swings the mallet at a side of a square. Returns why nothing happened, if so. */
export function useMallet(village: Village, stance: Stance, fence: Fence): string | undefined {
  const refusal = whyNoFence(village, stance, fence);
  if (refusal) return refusal;
  village.bus.emit('swung', 'mallet');
  village.fences.toggle(fence);
  return undefined;
}
