import { stepsIn } from '@tickwork/demo-kit/sim';
import { createTargetIndex } from '@tickwork/perception';
import { createRandom } from '@tickwork/replay/math';
import { createArmy, createGround } from './ground';
import { createMarcherPool } from './marchers';
import { settings } from './settings';
import type { Mode } from './state';
import { createShotPool } from './towers';
import type { Marcher, World } from './world';

/** In metres. It lies between a bomb's splash and a tower's range, as the index serves both. */
const CELL_SIZE = 3;

/** The start of a game: a bare field, before the first wave. */
export function createWorld(seed: number, mode: Mode, bus: World['bus']): World {
  const ground = createGround();
  const crowd = createArmy(ground);
  return {
    state: {
      mode,
      phase: 'resting',
      tick: 0,
      waveAt: stepsIn(settings.firstWaveSeconds),
      wave: 0,
      sent: { goblin: 0, wolf: 0, ogre: 0 },
      rank: 0,
      gold: settings.gold,
      keepHealth: settings.keepHealth,
      slain: 0,
      lastBuildingId: 0,
      buildings: [],
    },
    random: createRandom(seed),
    bus,
    ground,
    crowd,
    marchers: createMarcherPool(crowd),
    index: createTargetIndex<Marcher>({ cellSize: CELL_SIZE }),
    shots: createShotPool(),
    lookouts: new Map(),
  };
}
