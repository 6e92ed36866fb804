import { stepsIn } from '@tickwork/demo-kit/sim';
import { createEventBus } from '@tickwork/event-bus';
import { createCrowd } from '@tickwork/navmesh-movement';
import { createRandom } from '@tickwork/replay/math';
import { createYardMesh } from './nav-mesh';
import { settings } from './settings';
import { createShotPool } from './shots';
import { createSkeletonPool, raise } from './skeletons';
import type { GameEvents, Shared, World } from './world';

/** A world with the player by the gate, and empty pools. */
export function createEmptyWorld(seed: number, { mesh, bus }: Shared): World {
  const { start, health, acceleration } = settings.player;
  const crowd = createCrowd(mesh);
  const world: World = {
    state: {
      phase: 'playing',
      closing: 0,
      cone: true,
      player: { x: start.x, z: start.z, heading: Math.PI, health, reload: 0, decoyWait: 0 },
      decoy: null,
      waves: {
        begun: 1,
        buried: 0,
        nextWave: stepsIn(settings.waves.seconds),
        nextRise: 0,
        risen: 0,
        slain: 0,
      },
    },
    random: createRandom(seed),
    bus,
    mesh,
    crowd,
    playerAgent: crowd.add({ position: start, radius: settings.radius, acceleration }),
    skeletons: createSkeletonPool(() => world),
    shots: createShotPool(),
  };
  return world;
}

/** The start of a night, with the first skeleton before the crypt. */
export function createWorld(seed: number): World {
  const world = createEmptyWorld(seed, { mesh: createYardMesh(), bus: createEventBus<GameEvents>() });
  raise(world, settings.skeleton.start);
  return world;
}
