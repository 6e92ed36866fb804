import type { SavedMachine } from '@tickwork/delegate-fsm';
import {
  demand,
  distance,
  type GroundPoint,
  opaque,
  parseOrThrow,
  randomState,
  restoreRandom,
} from '@tickwork/demo-kit/sim';
import { type Agent, createCrowd, type SavedCrowd } from '@tickwork/navmesh-movement';
import type { SavedSenses } from '@tickwork/perception';
import * as v from 'valibot';
import { brain } from './brain';
import { assemble } from './create-world';
import { settings } from './settings';
import { enemiesOf } from './sight';
import { shotSchema, skeletonSchema, stateSchema } from './state';
import type { Skeleton, World } from './world';

const integer = v.pipe(v.number(), v.integer());

const saveSchema = v.object({
  format: v.literal('tickwork/skeleton-enemy'),
  version: v.literal(1),
  random: randomState,
  state: stateSchema,
  crowd: opaque<SavedCrowd>(),
  playerAgent: integer,
  skeletons: v.pipe(
    v.array(
      v.object({
        data: skeletonSchema,
        agent: v.nullable(integer),
        machine: opaque<SavedMachine>(),
        senses: opaque<SavedSenses>(),
      }),
    ),
    v.maxLength(settings.poolSizes.skeleton),
  ),
  shots: v.pipe(v.array(shotSchema), v.maxLength(settings.poolSizes.shot)),
});

/** A whole game as JSON-safe data. */
export type SavedGame = v.InferOutput<typeof saveSchema>;

/** Writes a save. Parsing copies the plain data, and leaves out the rest of each skeleton. */
export function saveWorld({ random, state, crowd, playerAgent, skeletons, shots }: World): SavedGame {
  return parseOrThrow('The game', saveSchema, {
    format: 'tickwork/skeleton-enemy',
    version: 1,
    random: random.save(),
    state,
    crowd: crowd.save(),
    playerAgent: playerAgent.id,
    skeletons: [...skeletons].map((skeleton) => ({
      data: skeleton,
      agent: skeleton.agent?.id ?? null,
      machine: skeleton.machine?.save(),
      senses: skeleton.senses.save(),
    })),
    shots: [...shots],
  });
}

/** Builds a new world from a save, so that one which turns out to be damaged has changed nothing. */
export function loadWorld(data: unknown, { mesh, bus }: Pick<World, 'mesh' | 'bus'>): World {
  const saved = parseOrThrow('The saved game', saveSchema, data);
  const { state } = saved;
  const crowd = createCrowd(mesh);
  crowd.restore(saved.crowd);
  const claimed = new Set<Agent>();
  const claim = (id: number, place: GroundPoint, where: string): Agent => {
    const agent = crowd.get(id);
    demand(agent && !claimed.has(agent), where, `The crowd has no free agent ${id}`);
    demand(distance(agent.position, place) < 1e-3, where, `Agent ${id} stands elsewhere`);
    claimed.add(agent);
    return agent;
  };
  const playerAgent = claim(saved.playerAgent, state.player, 'playerAgent');
  const world = assemble({ state, random: restoreRandom(saved.random), bus, mesh, crowd, playerAgent });

  let lastId = 0;
  for (const [index, { data, agent, machine, senses }] of saved.skeletons.entries()) {
    const where = `skeletons.${index}`;
    demand(data.id > lastId && data.id <= state.waves.risen, where, `Its id, ${data.id}, is out of order`);
    lastId = data.id;
    // The schema has held the list to the pool's size.
    const skeleton = Object.assign(world.skeletons.acquire() as Skeleton, data);
    skeleton.agent = agent === null ? undefined : claim(agent, data, where);
    skeleton.senses.restore(senses, enemiesOf(state));
    skeleton.machine = brain.restore(skeleton, machine);
    const { current, finished } = skeleton.machine;
    const slain = data.hits === settings.skeleton.hitsToDie;
    const fits =
      finished === slain && finished === (agent === null) && (current === 'attack') === !!data.swing;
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
  for (const shot of saved.shots) Object.assign(world.shots.acquire(), shot);
  return world;
}
