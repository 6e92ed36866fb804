import { distance, STEP } from '@tickwork/demo-kit/sim';
import { applyEdit, type Outcome } from './edits';
import { sendScout, updateScout } from './scout';
import { settings } from './settings';
import type { Command, Edit, SimInput } from './state';
import { tellWalkers, updateWalkers } from './walkers';
import { agentOf, goalOf, type World } from './world';

function obey(world: World, { flag, toggleGate, cost, agents, gather }: Command): void {
  const { state, mesh, bus, capacity } = world;
  // Both throw for an unknown name, before anything has changed.
  const closes = toggleGate !== undefined && mesh.isOpen(toggleGate);
  if (cost) mesh.setCost(cost.area, cost.factor);
  if (toggleGate !== undefined) mesh[closes ? 'close' : 'open'](toggleGate);
  const goal = flag && mesh.nearest(flag, { within: settings.clickReach });
  if (goal) Object.assign(state, { start: state.flag, flag: goal });
  state.agentsAsked = agents ?? state.agentsAsked;
  state.agents = Math.min(agents ?? state.agents, capacity);
  state.gather = gather ?? state.gather;

  if (goal || cost || toggleGate !== undefined) {
    world.path = undefined;
    sendScout(world);
  }
  if (gather !== undefined || (goal && state.gather)) tellWalkers(world);
  if (flag && !goal) bus.emit('missed', flag);
  if ((agents ?? 0) > capacity) bus.emit('full', capacity);
}

function edit(world: World, change: Edit): Outcome {
  const goal = goalOf(world);
  const outcome = applyEdit(world.things, change);
  if (outcome.status !== 'done') return outcome;
  world.path = undefined;
  // Agents find their way round an edit by themselves. Only a goal that has moved needs new orders.
  if (distance(goal, goalOf(world)) > 0) {
    agentOf(world, world.state.scout).moveTo(goalOf(world));
    if (world.state.gather) tellWalkers(world);
  }
  return outcome;
}

/** Plays one checked input, and returns what came of it if it is an edit. */
export function stepWorld(world: World, input: SimInput): Outcome | undefined {
  if ('edit' in input) return edit(world, input.edit);
  if (input.command) obey(world, input.command);
  else {
    updateWalkers(world);
    updateScout(world);
    world.crowd.update(STEP);
    world.state.steps++;
  }
  return undefined;
}
