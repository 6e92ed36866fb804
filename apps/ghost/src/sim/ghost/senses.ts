import { createSenses, type Senses, type Target } from '@tickwork/perception';
import { muffling, obstruction } from '../obstacles';
import type { PlayerId } from '../protocol';
import { GHOST, type GhostSettings, PLAYER } from '../settings';
import type { Player } from '../state';
import type { World } from '../world';

/** A player, as the senses know them. */
export interface Prey extends Target {
  readonly id: PlayerId;
}

/** Gives a ghost its sight and hearing, which walls and closed doors hinder. */
export function createGhostSenses(world: World, settings: GhostSettings): Senses<Prey> {
  return createSenses<Prey>({
    sight: { range: settings.sightRange, fieldOfView: settings.fieldOfView },
    alertRange: settings.alertDistance,
    hearing: { range: settings.hearing, muffle: (from, to) => muffling(world, from, to) },
    awareness: GHOST.awareness,
    memory: GHOST.memory,
    blocked: (from, to) => obstruction(world, from, to) !== undefined,
  });
}

/** Whether a player may be hunted: they are there, alive, and not newly joined. */
export function isFairGame({ present, sanity, grace }: Player): boolean {
  return present && sanity > 0 && grace === 0;
}

/** Whether a player can be sensed and struck. */
export function isExposed(player: Player): boolean {
  return isFairGame(player) && player.hidingIn === null;
}

/** What the senses look at. A lit torch gives a player away sooner. */
export function asPrey({ id, position, torch }: Player): Prey {
  return {
    id,
    position: { x: position.x, y: PLAYER.chestHeight, z: position.z },
    visibility: PLAYER.visibility[torch ? 'torch' : 'dark'],
  };
}
