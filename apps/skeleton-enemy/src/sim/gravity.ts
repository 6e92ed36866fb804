import { STEP } from '@tickwork/demo-kit/sim';
import { settings } from './settings';

/** Moves a body one step along its arc. One that is on its way up passes through the ground, as from a grave. */
export function fall(body: { y: number; vy: number }): void {
  body.y += (body.vy - (settings.gravity * STEP) / 2) * STEP;
  body.vy -= settings.gravity * STEP;
  if (body.y < 1e-9 && body.vy <= 0) body.y = body.vy = 0;
}
