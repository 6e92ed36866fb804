import type { NavMesh } from '@tickwork/navmesh-movement';
import type { Random } from '@tickwork/replay/math';
import { DOORS } from './house';
import type { GameEvent, PlayerId } from './protocol';
import { MACHINE } from './settings';
import type { Player, WorldState } from './state';

/** One round's house, and all in it but the ghost. */
export class World {
  readonly state: WorldState;
  readonly random: Random;
  readonly floor: NavMesh;
  /** What has happened since the last step ended. */
  readonly events: GameEvent[] = [];

  constructor(state: WorldState, random: Random, floor: NavMesh) {
    this.state = state;
    this.random = random;
    this.floor = floor;
    for (const { id, startsOpen } of DOORS) floor[startsOpen ? 'open' : 'close'](id);
  }

  /** The number of machines that are wrecked. */
  get wrecked(): number {
    return this.state.damage.filter((blows) => blows === MACHINE.blows).length;
  }

  /** The players who have joined and are not dead. */
  get living(): Player[] {
    return this.state.players.filter(({ present, sanity }) => present && sanity > 0);
  }

  player(id: PlayerId): Player {
    return this.state.players[id - 1];
  }

  emit(event: GameEvent): void {
    this.events.push(event);
  }

  /** A random number from the first to the second. */
  draw([least, most]: readonly [number, number]): number {
    return least + this.random() * (most - least);
  }

  isOpen(door: string): boolean {
    return this.floor.isOpen(door);
  }

  setDoor(id: string, open: boolean, by: PlayerId | 'ghost'): void {
    if (open === this.isOpen(id)) return;
    if (open) this.floor.open(id);
    else this.floor.close(id);
    const { x, z } = byId(DOORS, id);
    this.emit({ type: open ? 'doorOpened' : 'doorClosed', door: id, position: { x, z }, by });
  }
}

/** The thing in a list that has this id. */
export function byId<T extends { id: string }>(things: readonly T[], id: string): T {
  const found = things.find((thing) => thing.id === id);
  if (!found)
    throw new RangeError(`There is no "${id}". Use one of: ${things.map((thing) => thing.id).join(', ')}.`);
  return found;
}
