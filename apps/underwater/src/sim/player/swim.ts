import type { State } from '@tickwork/interface-fsm';
import { cos, hypot, sin } from '@tickwork/replay/math';
import { settings } from '../settings';
import type { PlayerState } from '../state';
import { holdBreath } from '../survival';
import type { Diver } from '../world';
import { lowestInWater, slide } from './collision';

const { swimSpeed, clearance } = settings.player;

/** Under water: along the view, plus up and down, with no gravity. */
export class Swim implements State<Diver, PlayerState> {
  enter({ clock }: Diver): void {
    holdBreath(clock);
  }

  fixedUpdate(diver: Diver, _machine: unknown, dt: number): void {
    const { body, intent } = diver;
    const { move, rise } = intent;
    const forward = -move.z * cos(body.pitch);
    const up = -move.z * sin(body.pitch) + rise;
    const stroke = (swimSpeed * dt) / Math.max(hypot(move.x, forward, up), 1);
    slide(diver, move.x * stroke, forward * stroke, clearance);
    body.y = Math.min(Math.max(body.y + up * stroke, lowestInWater(diver)), settings.seaLevel);
  }

  exit({ clock }: Diver): void {
    clock.cancelAlarms('breath');
  }
}
