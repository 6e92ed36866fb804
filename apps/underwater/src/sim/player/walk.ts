import type { State } from '@tickwork/interface-fsm';
import { settings } from '../settings';
import type { PlayerState } from '../state';
import type { Diver } from '../world';
import { slide, standingHeight } from './collision';

const { walkSpeed, jumpSpeed, gravity, shoulders, maxSlope } = settings.player;

/** On land and in the shallows: gravity, and level movement wherever the player looks. */
export class Walk implements State<Diver, PlayerState> {
  enter(diver: Diver): void {
    diver.body.y = Math.max(diver.body.y, standingHeight(diver));
  }

  fixedUpdate(diver: Diver, _machine: unknown, dt: number): void {
    const { body, intent } = diver;
    const grounded = body.y <= standingHeight(diver);
    const stride = walkSpeed * dt;
    slide(diver, intent.move.x * stride, -intent.move.z * stride, shoulders);

    const jumps = grounded && intent.rise > 0;
    body.vy = (jumps ? jumpSpeed : body.vy) - gravity * dt;
    body.y += body.vy * dt;
    // Feet keep to a slope on the way down, instead of hopping off it.
    const grip = grounded && !jumps ? maxSlope * stride : 0;
    const standing = standingHeight(diver);
    if (body.y <= standing + grip) {
      body.y = standing;
      body.vy = 0;
    }
  }

  exit({ body }: Diver): void {
    // The sea breaks any fall.
    body.y = settings.seaLevel;
    body.vy = 0;
  }
}
