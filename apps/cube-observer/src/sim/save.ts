import { count, demand } from '@tickwork/demo-kit/sim';
import { dataPart, defineSave, machinePart, type SaveDefinition } from '@tickwork/save-game';
import * as v from 'valibot';
import type { GameBus } from './events';
import { islands } from './islands';
import { levelDataSchema } from './level';
import { progressSchema } from './level-manager';
import { seekerBrain } from './seeker';
import { TheLevelManager, TheScore } from './singletons';
import { createWorld, openLevel, type World } from './world';

// Each level adds its number to the seed.
const seedSchema = v.pipe(v.number(), v.safeInteger(), v.maxValue(Number.MAX_SAFE_INTEGER - islands.length));
const gameSchema = v.object({ seed: seedSchema });
const scoreSchema = v.object({ total: count() });

/** How a game is saved, and loaded into a new world on the same bus. */
export function defineWorldSave(bus: GameBus): SaveDefinition<World> {
  return defineSave({
    name: 'cube-observer',
    version: 1,
    // The progress decides which island is made. A bad one is refused by its own part, with the path.
    create: ({ progress } = {}) => createWorld(0, bus, v.is(progressSchema, progress) ? progress.level : 1),
    parts: (world) => ({
      game: dataPart(world, { schema: gameSchema, only: ['seed'] }),
      score: dataPart(world.registry.get(TheScore), { schema: scoreSchema, only: ['total'] }),
      progress: dataPart(world.registry.get(TheLevelManager).progress, { schema: progressSchema }),
      level: dataPart(world.level, { schema: levelDataSchema, only: ['player', 'cubes', 'controlsEnabled'] }),
      seeker: machinePart(world, 'seeker', seekerBrain),
    }),
    legacy: ({ format, version, seed, score, ...parts }) =>
      format === 'tickwork/cube-observer' && version === 1
        ? { version, parts: { ...parts, game: { seed }, score: { total: score } } }
        : undefined,
    afterLoad(world) {
      demand(world.seeker, 'seeker', 'The player has no machine');
      openLevel(world);
    },
    dispose(world) {
      // After a failed load, no scope owns the machine, and there may be none.
      world.seeker?.dispose();
      world.registry.dispose();
    },
  });
}
