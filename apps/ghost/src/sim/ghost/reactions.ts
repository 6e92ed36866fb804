// How a ghost answers what the players do. A kind may replace the two answers to machines, and may call them from its own.
import { distance } from '@tickwork/demo-kit/sim';
import { type Machine, WAYPOINTS } from '../house';
import type { Player } from '../state';
import { beginSpell } from './fading';
import type { Ghost } from './ghost';
import { asPrey, isFairGame } from './senses';

/** A noise that it hears becomes the place to search, unless it is after someone else. */
export function hearNoise(ghost: Ghost, player: Player, loudness: number): void {
  if (!isFairGame(player)) return;
  const strength = ghost.senses.hear(ghost.eye, {
    id: player.id,
    position: asPrey(player).position,
    loudness,
  });
  if (strength === 0) return;
  ghost.world.emit({ type: 'ghostHeard', position: { ...player.position }, strength });
  if (!ghost.target || ghost.target === player) ghost.suspect(player.position);
}

/** It feels a blow to a machine from anywhere, and wanders that way next. */
export function feelMachineHit(ghost: Ghost, machine: Machine): void {
  if (ghost.state.guarding === machine.id) return;
  const distances = WAYPOINTS.map((waypoint) => distance(waypoint, machine));
  ghost.state.guarding = machine.id;
  ghost.state.waypoint = distances.indexOf(Math.min(...distances));
  ghost.world.emit({ type: 'ghostStirred', position: ghost.position });
  beginSpell(ghost, true);
}

/** It shrieks at the loss of a machine, and comes to search where the wrecker stood. */
export function feelMachineDestroyed(ghost: Ghost, _machine: Machine, wrecker: Player): void {
  ghost.world.emit({ type: 'ghostShrieked', position: ghost.position });
  beginSpell(ghost, true);
  if (!ghost.target) ghost.suspect(wrecker.position);
}

/** A player has hidden. If they are its target, its kind says whether it loses them. */
export function requestLoseTarget(ghost: Ghost, player: Player): void {
  if (ghost.target === player && ghost.kind.onLoseTarget(ghost, player)) ghost.dropTarget();
}
