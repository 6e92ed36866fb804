import { stepsIn } from '@tickwork/demo-kit/sim';
import { createRandom } from '@tickwork/replay/math';
import { createPools } from './pools';
import { settings } from './settings';
import type { Options } from './state';
import { moveTargets } from './targets';
import type { World } from './world';

/** A round that has not begun, with empty pools. */
export function createEmptyWorld(
  seed: number,
  bus: World['bus'],
  options: Options = { policy: 'refuse', allocation: 'pool', storm: false },
): World {
  return {
    state: {
      options,
      cannon: { aim: 0, reload: 0, jam: 0 },
      round: { phase: 'ready', score: 0, stepsLeft: stepsIn(settings.round.seconds), closing: 0 },
      waits: settings.lanes.map(() => 0),
      stormSteps: 0,
    },
    pools: createPools(options),
    random: createRandom(seed),
    bus,
  };
}

/** The start of a round, with the lanes already full. */
export function createWorld(seed: number, bus: World['bus']): World {
  const world = createEmptyWorld(seed, bus);
  const slowestCrossing = Math.max(
    ...settings.lanes.map(({ reach, speed }) => (2 * reach) / Math.abs(speed)),
  );
  for (let i = stepsIn(slowestCrossing); i > 0; i--) moveTargets(world);
  return world;
}
