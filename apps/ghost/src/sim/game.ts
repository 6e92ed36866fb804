import type { NavMesh } from '@tickwork/navmesh-movement';
import type { Random } from '@tickwork/replay/math';
import { createFloor } from './floor';
import { Ghost } from './ghost/ghost';
import type { GhostKind } from './ghost/kind';
import { MACHINES } from './house';
import { newPlayer } from './players/player';
import { stepPlayer } from './players/step-player';
import { PLAYER_IDS } from './protocol';
import { World } from './world';

/** One round. A restart or a restore replaces both parts. */
export interface Game {
  world: World;
  ghost: Ghost;
}

/** Begins a round with every seat empty. A `floor` that is given is taken over, and its doors are reset. */
export function newGame(
  kind: GhostKind,
  difficulty: number,
  random: Random,
  floor: NavMesh = createFloor(),
  round = 1,
): Game {
  const [players, damage] = [PLAYER_IDS.map(newPlayer), MACHINES.map(() => 0)];
  const world = new World(
    { tick: 0, round, phase: 'playing', difficulty, players, damage, printsLeft: 0, prints: [] },
    random,
    floor,
  );
  return { world, ghost: new Ghost(world, kind) };
}

/** Plays a sixtieth of a second, unless the round is over. */
export function stepGame(game: Game): void {
  const { world, ghost } = game;
  ghost.dropAbsent();
  if (world.state.phase !== 'playing') return;
  if (world.state.tick++ === 0) world.emit({ type: 'started' });
  for (const player of world.living) stepPlayer(game, player);
  if (world.wrecked === MACHINES.length) end(world, 'won');
  else {
    ghost.step();
    const allDead = world.living.length === 0 && world.state.players.some(({ present }) => present);
    // The last attack plays to its end first.
    if (allDead && !ghost.state.attack) end(world, 'lost');
  }
}

function end(world: World, phase: 'won' | 'lost'): void {
  world.state.phase = phase;
  world.emit({ type: phase });
}
