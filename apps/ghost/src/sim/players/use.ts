// One button does everything: doors, hiding places and machines.
import { distance, type GroundPoint } from '@tickwork/demo-kit/sim';
import { distanceTo } from '../boxes';
import type { Game } from '../game';
import { hearNoise, requestLoseTarget } from '../ghost/reactions';
import { DOORS, type Door, HIDING_PLACES, MACHINES, roomAt } from '../house';
import type { Prompt } from '../protocol';
import { DOOR, MACHINE, NOISE, PLAYER } from '../settings';
import type { Player } from '../state';
import { byId } from '../world';
import { leaveHiding } from './player';

/** Whether a player is alive and free, in a round that is still on. */
export function canAct({ world, ghost }: Game, player: Player): boolean {
  return world.state.phase === 'playing' && player.sanity > 0 && ghost.pinned !== player;
}

function canClose({ world, ghost }: Game, door: Door): boolean {
  // Someone who only brushes the doorway is pushed clear as it shuts.
  const inDoorway = ({ position }: Player): boolean => distanceTo(door, position) < PLAYER.radius / 2;
  return distanceTo(door, ghost.position) > DOOR.holdsWithin && !world.living.some(inDoorway);
}

/** What pressing `use` would do: the nearest thing in reach that can be used. */
export function promptFor(game: Game, player: Player): Prompt | null {
  if (!canAct(game, player)) return null;
  if (player.hidingIn !== null) return { action: 'emerge', id: player.hidingIn };
  const { world } = game;
  let [best, nearest]: [Prompt | null, number] = [null, PLAYER.reach];
  const offer = (action: Prompt['action'], thing: GroundPoint & { id: string }): void => {
    const gap = distance(thing, player.position);
    if (gap <= nearest) [best, nearest] = [{ action, id: thing.id }, gap];
  };
  for (const door of DOORS) {
    if (distance(door, player.position) > PLAYER.reach) continue;
    if (!world.isOpen(door.id)) offer('open', door);
    else if (canClose(game, door)) offer('close', door);
  }
  const room = roomAt(player.position);
  MACHINES.forEach((machine, i) => {
    if (world.state.damage[i] < MACHINE.blows && roomAt(machine) === room) offer('wreck', machine);
  });
  for (const place of HIDING_PLACES) {
    if (distance(place, player.position) > PLAYER.reach) continue;
    const taken = world.state.players.some(({ hidingIn }) => hidingIn === place.id);
    if (player.hideIn === 0 && !taken && roomAt(place) === room) offer('hide', place);
  }
  return best;
}

/** Does what the prompt says. Wrecking is not a press but a hold, which each step looks after. */
export function pressUse(game: Game, player: Player): void {
  const { world, ghost } = game;
  const prompt = promptFor(game, player);
  if (prompt?.action === 'open' || prompt?.action === 'close') {
    world.setDoor(prompt.id, prompt.action === 'open', player.id);
    hearNoise(ghost, player, NOISE.door);
  } else if (prompt?.action === 'emerge') leaveHiding(world, player, 'emerged');
  else if (prompt?.action === 'hide') {
    const { id, front, heading } = byId(HIDING_PLACES, prompt.id);
    Object.assign(player, { hidingIn: id, position: { ...front }, heading, swing: 0 });
    world.emit({ type: 'hid', player: player.id, place: id });
    requestLoseTarget(ghost, player);
  }
}
