import { STEP } from '@tickwork/demo-kit/sim';
import { createPool } from '@tickwork/object-pool';
import { brain } from './brain';
import { fall } from './gravity';
import { settings } from './settings';
import { createSkeletonSenses, sightOf } from './sight';
import type { SkeletonData } from './state';
import type { Skeleton, World } from './world';

const { turnRate, walkSpeed, closesInTo, corpseSeconds } = settings.skeleton;

const BLANK: SkeletonData = {
  id: 0,
  x: 0,
  y: 0,
  z: 0,
  vy: 0,
  heading: 0,
  neck: 0,
  runs: false,
  hits: 0,
  target: null,
  swing: null,
  waited: 0,
};

/** The pool of skeletons. A released one keeps nothing of its life: disposing of the machine ends its listeners. */
export function createSkeletonPool(world: () => World): World['skeletons'] {
  return createPool({
    max: settings.poolSizes.skeleton,
    whenFull: 'refuse',
    create: (): Skeleton => ({
      ...BLANK,
      world: world(),
      senses: createSkeletonSenses(),
      machine: undefined,
      agent: undefined,
    }),
    onAcquire: ({ senses }) => senses.configure({ sight: sightOf(world().state.cone) }),
    reset(skeleton) {
      skeleton.machine?.dispose();
      skeleton.senses.clear();
      if (skeleton.agent) world().crowd.remove(skeleton.agent);
      Object.assign(skeleton, BLANK, { machine: undefined, agent: undefined });
    },
  });
}

/** Starts a new life, unless the pool is full. */
export function raise(world: World, start: Partial<SkeletonData>): Skeleton | undefined {
  const skeleton = world.skeletons.acquire();
  if (!skeleton) return undefined;
  const { x, z, heading } = Object.assign(skeleton, start, { id: ++world.state.waves.risen });
  skeleton.agent = world.crowd.add({
    position: { x, y: 0, z },
    heading,
    radius: settings.radius,
    speed: walkSpeed,
    turnRate,
    stoppingDistance: closesInTo,
  });
  skeleton.machine = brain.start(skeleton);
  return skeleton;
}

/** Switches the cone of every skeleton, those to come included. */
export function setCone(world: World, cone: boolean): void {
  world.state.cone = cone;
  world.skeletons.forEach(({ senses }) => void senses.configure({ sight: sightOf(cone) }));
}

/** Runs every brain, and returns old bones to the pool. */
export function think({ skeletons }: World): void {
  skeletons.forEach((skeleton) => {
    const { machine } = skeleton;
    machine?.update(STEP);
    if (machine?.finished && machine.timeInState + STEP / 2 >= corpseSeconds) skeletons.release(skeleton);
  });
}

/** Takes each skeleton's place on the ground from the crowd, and its height from gravity. */
export function moveSkeletons({ skeletons }: World): void {
  skeletons.forEach((skeleton) => {
    fall(skeleton);
    if (!skeleton.agent) return;
    const { position, heading } = skeleton.agent;
    skeleton.x = position.x;
    skeleton.z = position.z;
    skeleton.heading = heading;
  });
}
