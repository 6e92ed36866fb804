import type { Machine, State } from '@tickwork/interface-fsm';
import type { Ghost } from '../ghost/ghost';
import { CHASE } from '../settings';

type Next = 'attack' | 'search' | 'wander';

/** Runs a player down. */
export class Chase implements State<Ghost, Next> {
  readonly #speed: number;

  constructor(speed: number = CHASE.speed) {
    this.#speed = speed;
  }

  enter(ghost: Ghost): void {
    if (ghost.quarry) ghost.hunt(ghost.quarry);
  }

  update(ghost: Ghost, brain: Machine<Ghost, Next>): void {
    const { quarry } = ghost;
    if (quarry) {
      ghost.hunt(quarry);
      const range = quarry.hidingIn === null ? CHASE.attackWithin : CHASE.dragWithin;
      if (ghost.hasReached(quarry, range)) brain.change('attack', 'in reach');
      else ghost.pursue(quarry, this.#speed);
    } else if (ghost.state.lead) brain.change('search', 'lost');
    else brain.change('wander', 'gone');
  }
}
