import { demand, opaque, parseOrThrow, randomState, restoreRandom } from '@tickwork/demo-kit/sim';
import type { SavedNavMeshState } from '@tickwork/navmesh-movement';
import * as v from 'valibot';
import { kindSchema } from './commands';
import type { Game } from './game';
import { Ghost, type SavedGhost } from './ghost/ghost';
import { KINDS } from './kinds';
import { throughJson } from './snapshot';
import { ghostSchema, worldSchema } from './state';
import { byId, World } from './world';

const saveSchema = v.object({
  format: v.literal('tickwork/ghost'),
  version: v.literal(1),
  random: randomState,
  world: worldSchema,
  doors: opaque<SavedNavMeshState>(),
  kind: kindSchema,
  ghost: v.object({
    state: ghostSchema,
    body: opaque<SavedGhost['body']>(),
    senses: opaque<SavedGhost['senses']>(),
    brain: opaque<SavedGhost['brain']>(),
  }),
});

/** A whole game as JSON-safe data. */
export type SavedGame = v.InferOutput<typeof saveSchema>;

/** Copies a game. Events are left out, since a restore replays none. */
export function saveGame({ world, ghost }: Game): SavedGame {
  return throughJson({
    format: 'tickwork/ghost',
    version: 1,
    random: world.random.save(),
    world: world.state,
    doors: world.floor.saveState(),
    kind: ghost.kind.id,
    ghost: ghost.save(),
  });
}

/** Builds a new game from a save, so that a bad part throws before the running game is touched. */
export function loadGame(data: unknown): Game {
  const saved = parseOrThrow('The saved game', saveSchema, data);
  const world = new World(saved.world, restoreRandom(saved.random));
  world.floor.restoreState(saved.doors);
  const ghost = new Ghost(world, byId(KINDS, saved.kind), { saved: saved.ghost });
  // Only the state of the same name ends an attack or a wait, so in any other it would last for good.
  for (const part of ['attack', 'door'] as const) {
    const { current } = ghost.brain;
    demand(!ghost.state[part] || current === part, `ghost.state.${part}`, `The ghost is in "${current}"`);
  }
  return { world, ghost };
}
