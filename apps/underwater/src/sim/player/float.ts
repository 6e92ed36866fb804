import type { State } from '@tickwork/interface-fsm';
import { settings } from '../settings';
import type { PlayerState } from '../state';
import type { Diver } from '../world';
import { lowestInWater, slide } from './collision';

const { floatSpeed, swimSpeed, buoyancy, shoulders, divePitch } = settings.player;

/** At the surface: the player may dive, and may not rise. */
export class Float implements State<Diver, PlayerState> {
  enter({ body }: Diver): void {
    body.y = Math.min(body.y, settings.seaLevel);
  }

  fixedUpdate(diver: Diver, _machine: unknown, dt: number): void {
    const { body, intent } = diver;
    const { move, rise } = intent;
    slide(diver, move.x * floatSpeed * dt, -move.z * floatSpeed * dt, shoulders);

    const dives = rise < 0 || (rise === 0 && move.z < 0 && body.pitch < -divePitch);
    body.y += (dives ? -swimSpeed : buoyancy) * dt;
    body.y = Math.min(Math.max(body.y, lowestInWater(diver)), settings.seaLevel);
  }
}
