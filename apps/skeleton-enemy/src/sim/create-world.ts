import { createRandom, stepsIn } from '@tickwork/demo-kit/sim';
import { createEventBus } from '@tickwork/event-bus';
import { createCrowd } from '@tickwork/navmesh-movement';
import { createYardMesh } from './nav-mesh';
import { settings } from './settings';
import { createShotPool } from './shots';
import { createSkeletonPool, raise } from './skeletons';
import type { GameEvents, World } from './world';

/** A world with empty pools. */
export function assemble(parts: Omit<World, 'skeletons' | 'shots'>): World {
  const world: World = { ...parts, skeletons: createSkeletonPool(() => world), shots: createShotPool() };
  return world;
}

/** The start of a night: the player by the gate, and the first skeleton before the crypt. */
export function createWorld(seed: number): World {
  const { start, health, acceleration } = settings.player;
  const mesh = createYardMesh();
  const crowd = createCrowd(mesh);
  const world = assemble({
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
    bus: createEventBus<GameEvents>(),
    mesh,
    crowd,
    playerAgent: crowd.add({ position: start, radius: settings.radius, acceleration }),
  });
  raise(world, settings.skeleton.start);
  return world;
}
