import { demand, distance, savedRandom } from '@tickwork/demo-kit/sim';
import type { Agent } from '@tickwork/navmesh-movement';
import type { SavedSenses } from '@tickwork/perception';
import {
  dataPart,
  defineSave,
  machinePart,
  type Parts,
  poolPart,
  referencePart,
  type SaveDefinition,
} from '@tickwork/save-game';
import { brain } from './brain';
import { createEmptyWorld } from './create-world';
import { settings } from './settings';
import { enemiesOf } from './sight';
import { setCone } from './skeletons';
import { type SkeletonData, shotSchema, skeletonSchema, stateSchema } from './state';
import type { Shared, Skeleton, World } from './world';

const SKELETON_FIELDS = Object.keys(skeletonSchema.entries) as (keyof SkeletonData)[];

function partsOfSkeleton(skeleton: Skeleton): Parts {
  const { senses, world } = skeleton;
  return {
    data: dataPart(skeleton, { schema: skeletonSchema, only: SKELETON_FIELDS }),
    agent: referencePart(skeleton, 'agent', world.crowd),
    senses: {
      save: () => senses.save(),
      restore: (saved: SavedSenses) => senses.restore(saved, enemiesOf(world.state)),
    },
    machine: machinePart(skeleton, 'machine', brain),
  };
}

/** Refuses parts that are each sound, but do not fit together. */
function checkWorld({ state, crowd, playerAgent, skeletons }: World): void {
  const claimed = new Set<Agent>();
  const claim = (agent: Agent | undefined, place: { x: number; z: number }, where: string): void => {
    demand(agent && !claimed.has(agent), where, 'It has no agent of its own');
    demand(distance(agent.position, place) < 1e-3, where, `Agent ${agent.id} stands elsewhere`);
    claimed.add(agent);
  };
  claim(playerAgent, state.player, 'playerAgent');

  let lastId = 0;
  for (const [index, skeleton] of [...skeletons].entries()) {
    const { id, hits, swing, agent, machine } = skeleton;
    const where = `skeletons[${index}]`;
    demand(id > lastId && id <= state.waves.risen, where, `Its id, ${id}, is out of order`);
    lastId = id;
    if (agent) claim(agent, skeleton, where);
    demand(machine, where, 'It has no brain');
    const { current, finished } = machine;
    const slain = hits === settings.skeleton.hitsToDie;
    const fits = finished === slain && finished === !agent && (current === 'attack') === !!swing;
    demand(fits, where, `Its hits, agent or swing do not fit the state "${current}"`);
  }
  demand(claimed.size === crowd.size, 'crowd', 'It has an agent that belongs to nobody');
  const { begun, buried, risen, slain } = state.waves;
  const due = settings.waves.list.slice(0, begun).reduce((sum, { size }) => sum + size, 0);
  demand(
    risen + buried === due && risen - slain === crowd.size - 1,
    'state.waves',
    'Its counts do not add up',
  );
}

/** How a night is saved, and loaded into a new world on the same mesh and bus. */
export function defineWorldSave(shared: Shared): SaveDefinition<World> {
  return defineSave({
    name: 'skeleton-enemy',
    version: 1,
    create: () => createEmptyWorld(0, shared),
    parts: (world) => ({
      random: world.random,
      state: dataPart(world.state, { schema: stateSchema }),
      crowd: world.crowd,
      playerAgent: referencePart(world, 'playerAgent', world.crowd),
      skeletons: poolPart(world.skeletons, partsOfSkeleton),
      shots: poolPart(world.shots, (shot) => dataPart(shot, { schema: shotSchema })),
    }),
    legacy: ({ format, version, random, ...parts }) =>
      format === 'tickwork/skeleton-enemy' && version === 1
        ? { version, parts: { ...parts, random: savedRandom(random) } }
        : undefined,
    afterLoad(world) {
      checkWorld(world);
      // Senses do not save their options, and the pool's hook ran before the switch was restored.
      setCone(world, world.state.cone);
    },
  });
}
