import { STEP } from '@tickwork/demo-kit/sim';
import type { Agent } from '@tickwork/navmesh-movement';
import { settings } from './settings';
import { agentOf, footing, goalOf, type World } from './world';

/** Brings the number of walkers nearer to what was asked for, and gives the next few their orders. */
export function updateWalkers(world: World): void {
  const { state, crowd } = world;
  const { walkers } = state;
  for (const id of walkers.splice(state.agents)) crowd.remove(agentOf(world, id));
  for (let i = 0; i < settings.ordersPerStep && walkers.length < state.agents; i++) add(world);

  state.untold = Math.min(state.untold, walkers.length);
  for (let i = 0; i < settings.ordersPerStep && state.untold > 0; i++)
    order(world, agentOf(world, walkers[--state.untold]), true);
  if (!state.gather) wander(world);
}

/** Looks at each walker about once a second, and sends on those who have stopped, or are stuck in a jam. */
function wander(world: World): void {
  const { state } = world;
  const { length } = state.walkers;
  const turns = Math.min(settings.ordersPerStep, Math.ceil(length * STEP));
  for (let i = 0; i < turns; i++) {
    state.turn = (state.turn + 1) % length;
    const agent = agentOf(world, state.walkers[state.turn]);
    if (agent.status !== 'moving' || agent.stuck) order(world, agent, agent.stuck);
  }
}

/** Has every walker think again over the next steps. */
export function tellWalkers({ state }: World): void {
  // From the last to the first, so that walkers who come or go meanwhile make nobody miss out.
  state.untold = state.walkers.length;
}

function add(world: World): void {
  const { mesh, crowd, spots, venue, random, state } = world;
  const spot = footing(world, spots[Math.floor(random() * spots.length)]);
  if (!spot) return;
  const position = mesh.randomPointNear(spot, settings.wanderRadius, random) ?? spot;
  const { least, most } = settings.speed;
  const agent = crowd.add({ ...venue.size, position, speed: least + random() * (most - least) });
  state.walkers.push(agent.id);
  order(world, agent, false);
}

/** One that `scatters` leaves a throng, so it takes a far trip. */
function order(world: World, agent: Agent, scatters: boolean): void {
  const { mesh, spots, random, state } = world;
  if (state.gather) {
    agent.moveTo(goalOf(world));
    return;
  }
  // Random points never lie beyond a link, so some trips go to a far spot.
  const from =
    scatters || random() < settings.farTrips ? spots[Math.floor(random() * spots.length)] : agent.position;
  const goal = mesh.randomPointNear(from, settings.wanderRadius, random);
  if (goal) agent.moveTo(goal);
}
