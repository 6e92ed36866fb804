import { STARTS } from '../house';
import type { AttackKind, PlayerId } from '../protocol';
import { ATTACKS, PLAYER } from '../settings';
import type { Player } from '../state';
import type { World } from '../world';

/** An empty seat, at its starting place. */
export function newPlayer(id: PlayerId): Player {
  return {
    id,
    present: false,
    position: { ...STARTS.players[id - 1] },
    heading: Math.PI,
    sanity: PLAYER.sanity,
    torch: true,
    hidingIn: null,
    controls: { direction: { x: 0, z: 0 }, run: false, facing: null, using: false },
    grace: PLAYER.grace,
    hideIn: 0,
    swing: 0,
    stride: 0,
  };
}

/** Takes an attack's toll. */
export function hurt(world: World, player: Player, attack: AttackKind): void {
  player.sanity = Math.max(player.sanity - ATTACKS[attack].sanity, 0);
  world.emit({ type: 'hurt', player: player.id, attack, sanity: player.sanity });
  if (player.sanity === 0) world.emit({ type: 'died', player: player.id });
}

/** Brings a player out of their hiding place, if they are in one. */
export function leaveHiding(world: World, player: Player, type: 'emerged' | 'draggedOut'): void {
  if (player.hidingIn === null) return;
  world.emit({ type, player: player.id, place: player.hidingIn });
  player.hidingIn = null;
  player.hideIn = PLAYER.hideAgain;
}
