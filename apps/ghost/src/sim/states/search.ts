import type { Machine, State } from '@tickwork/interface-fsm';
import type { Ghost } from '../ghost/ghost';
import { SEARCH } from '../settings';
import { hasPassed } from '../timers';

type Next = 'chase' | 'wander';

/** Goes to the last known position. Finding nobody there, it gives up its target and looks about. */
export class Search implements State<Ghost, Next> {
  update(ghost: Ghost, brain: Machine<Ghost, Next>, dt: number): void {
    const { state, world } = ghost;
    if (ghost.quarry) brain.change('chase', 'sensed');
    else if (!state.lead || hasPassed(state.looked, SEARCH.look)) {
      state.lead = null;
      brain.change('wander', 'gave up');
    } else if (ghost.canTouch(state.lead, SEARCH.within)) {
      ghost.dropTarget();
      ghost.standStill(ghost.heading + SEARCH.turnRate * dt);
      state.looked += dt;
    } else ghost.walkTo(state.lead, SEARCH.speed + SEARCH.fury * world.wrecked);
  }
}
