import { createNavMesh } from '@tickwork/navmesh-movement';
import { Crowd } from 'recast-navigation';
import { DT, WALKER } from '../suites/navigation/contender';
import { loadDetour } from '../suites/navigation/recast';
import { isOnGoal, type Plan, TIME_LIMIT, type Walk } from './plans';
import { triangulate } from './triangulate';

/** In metres, as Tickwork's default. */
const HEIGHT = 2;

// Of 16 settings tried on the first 30 plans, these get the most agents home: 81%, against 62% with the highest preset of Recast's
// demo and a sight of 12 radii.
/** Up to 65 velocities in each of five rounds. The highest preset of Recast's demo has 22 in each of three. */
const SAMPLING = { adaptiveDivs: 16, adaptiveRings: 4, adaptiveDepth: 5 };
/** Anticipate turns, avoid obstacles, separate, and shorten the path both by sight and by search. */
const ALL_FLAGS = 0b11111;
const SEPARATION = 0.5;
/** In metres: an agent sees this far beyond touching the largest other. Fewer arrive if they see farther. */
const SIGHT = 0.1;
/** In radii: how far ahead it looks for a short cut. */
const SHORT_CUT = 30;

/** Runs a plan with Detour's crowd, until all who have a way have been on their goals or the time is up. */
export async function runPlanInDetour({ positions, polygons, agents }: Plan): Promise<Walk[]> {
  const { mesh, query } = await loadDetour(triangulate(createNavMesh({ positions, polygons })), 'merged');
  const maxAgentRadius = Math.max(...agents.map(({ radius }) => radius));
  const crowd = new Crowd(mesh, { maxAgents: agents.length, maxAgentRadius });
  Object.assign(crowd.raw.getObstacleAvoidanceParams(0), SAMPLING);
  const all = agents.map((plan) => {
    const { position, goal, radius, speed, paused } = plan;
    const body = crowd.addAgent(position, {
      radius,
      height: HEIGHT,
      maxSpeed: paused ? 0 : speed,
      maxAcceleration: WALKER.acceleration,
      collisionQueryRange: radius + maxAgentRadius + SIGHT,
      pathOptimizationRange: SHORT_CUT * radius,
      separationWeight: SEPARATION,
      updateFlags: paused ? 0 : ALL_FLAGS,
    });
    if (!paused) body.requestMoveTarget(goal);
    return { plan, body, start: body.position(), arrivedAt: Infinity };
  });
  const isOver = ({ plan, arrivedAt }: Walk): boolean => !plan.hasWay || arrivedAt < Infinity;

  for (let step = 1; step * DT <= TIME_LIMIT && !all.every(isOver); step++) {
    crowd.update(DT);
    for (const walk of all) {
      const { plan, body, start } = walk;
      // Detour has no agent that cannot be pushed, so a paused one is put back.
      if (plan.paused) body.teleport(start);
      else if (walk.arrivedAt === Infinity && isOnGoal(plan, body.position())) walk.arrivedAt = step * DT;
    }
  }
  for (const each of [crowd, query, mesh]) each.destroy();
  return all.filter(({ plan }) => !plan.paused).map(({ plan, arrivedAt }) => ({ plan, arrivedAt }));
}
