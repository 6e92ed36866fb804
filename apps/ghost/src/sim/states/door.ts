import type { Machine, State } from '@tickwork/interface-fsm';
import type { Ghost } from '../ghost/ghost';
import { DOORS } from '../house';
import { DOOR } from '../settings';
import { countDown } from '../timers';
import { byId } from '../world';

type Next = 'chase' | 'wander';

/** Waits at a closed door, and then opens it. */
export class Door implements State<Ghost, Next> {
  enter(ghost: Ghost): void {
    const id = ghost.body.doorReached;
    if (id === undefined) return;
    const { x, z } = byId(DOORS, id);
    ghost.state.door = { id, wait: ghost.world.draw(DOOR.wait) };
    ghost.standStill({ x, z });
    ghost.world.emit({ type: 'doorRattled', door: id, position: { x, z } });
  }

  update(ghost: Ghost, brain: Machine<Ghost, Next>): void {
    const { door } = ghost.state;
    if (ghost.quarry) ghost.hunt(ghost.quarry);
    if (door) {
      door.wait = countDown(door.wait);
      if (door.wait > 0 && !ghost.world.isOpen(door.id)) return;
      ghost.openDoor(door.id);
    }
    brain.change(ghost.target ? 'chase' : 'wander', 'opened');
  }

  exit(ghost: Ghost): void {
    ghost.state.door = null;
  }
}
