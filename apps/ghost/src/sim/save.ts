import { demand, parseOrThrow, savedRandom } from '@tickwork/demo-kit/sim';
import type { SavedNavMeshState } from '@tickwork/navmesh-movement';
import type { SavedSenses } from '@tickwork/perception';
import { createRandom } from '@tickwork/replay/math';
import { dataPart, defineSave, machinePart, type SaveDefinition } from '@tickwork/save-game';
import { kindSchema } from './commands';
import { type Game, newGame } from './game';
import { asPrey } from './ghost/senses';
import { KINDS } from './kinds';
import { ghostSchema, worldSchema } from './state';
import { byId } from './world';

/** Refuses parts that are each sound, but do not fit together. */
function checkGame({ ghost }: Game): void {
  const { crowd, agent } = ghost.body;
  demand(crowd.size === 1 && crowd.get(agent.id) === agent, 'ghost.body', 'It must hold the ghost alone');
  demand(ghost.brain, 'ghost.brain', 'The ghost has no brain');
  // Only the state of the same name ends an attack or a wait, so in any other it would last for good.
  for (const part of ['attack', 'door'] as const) {
    const { current } = ghost.brain;
    demand(!ghost.state[part] || current === part, `ghost.state.${part}`, `The ghost is in "${current}"`);
  }
}

/** How a round is saved, and loaded into a new one. */
export const saves: SaveDefinition<Game> = defineSave({
  name: 'ghost',
  version: 1,
  create: (saved) =>
    newGame(byId(KINDS, parseOrThrow('The kind', kindSchema, saved?.kind)), 0, createRandom(0)),
  parts: ({ world, ghost }) => ({
    random: world.random,
    world: dataPart(world.state, { schema: worldSchema }),
    doors: {
      save: () => world.floor.saveState(),
      restore: (saved: SavedNavMeshState) => world.floor.restoreState(saved),
    },
    // `create` has read it already.
    kind: { save: () => ghost.kind.id, restore() {} },
    ghost: {
      state: dataPart(ghost.state, { schema: ghostSchema }),
      body: ghost.body.crowd,
      senses: {
        save: () => ghost.senses.save(),
        restore: (saved: SavedSenses) => ghost.senses.restore(saved, world.state.players.map(asPrey)),
      },
      brain: machinePart(ghost, 'brain', ghost.kind.brain),
    },
  }),
  legacy: ({ format, version, random, ...parts }) =>
    format === 'tickwork/ghost' && version === 1
      ? { version, parts: { ...parts, random: savedRandom(random) } }
      : undefined,
  afterLoad(game) {
    checkGame(game);
    game.ghost.reportChanges();
  },
});
