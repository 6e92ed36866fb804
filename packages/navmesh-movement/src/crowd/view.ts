// What the game sees of a body. Steps run ahead of the frames, and the view lies between the last two.
import type { Vec3 } from '../api/geometry';
import { sinCos } from '../mesh/sin-cos';
import { lengthOf, Spot } from '../mesh/topology';
import { pointOf } from '../results';
import { type Body, NO_SEARCH } from './body';
import { aim, slide } from './motion/slide';
import { withRoute } from './routing/preview';
import { readWaypoint, STRIDE } from './routing/waypoints';
import type { World } from './world';

const between = new Spot();

/** The part of the last step that the frames have yet to reach. */
export function lagOf(world: World): number {
  return world.ahead / world.step;
}

/** Updates the agent's live position and velocity. Adding 0 turns -0 into the 0 that a save would make of it. */
export function present(world: World, body: Body): void {
  const position: Vec3 = body.agent.position;
  const velocity: Vec3 = body.agent.velocity;
  const dx = body.x - body.lastX;
  const dy = body.y - body.lastY;
  const dz = body.z - body.lastZ;
  const isCrossing = body.link >= 0;
  const rate = body.paused ? 0 : (isCrossing ? body.progressed : 1) / world.step;
  velocity.x = dx * rate + 0;
  velocity.y = dy * rate + 0;
  velocity.z = dz * rate + 0;

  const back = isCrossing ? 1 - body.progress + body.progressed * lagOf(world) : lagOf(world);
  position.x = body.x - dx * back + 0;
  position.y = body.y - dy * back + 0;
  position.z = body.z - dz * back + 0;
  if (isCrossing || back === 0 || body.lastPolygon === body.polygon || body.polygon < 0) return;
  // A step may have gone round a corner, which the straight line would cut.
  aim.x = position.x;
  aim.z = position.z;
  slide(body.layer, between.copy(body), body.access.throughGates);
  position.x = between.x + 0;
  position.z = between.z + 0;
}

/** A live view of the way that an agent looks. It is worked out when it is read, so steps pay nothing for it. */
export function forwardOf(agent: { readonly heading: number }): Vec3 {
  return {
    get x(): number {
      return sinCos(agent.heading)[0] + 0;
    },
    y: 0,
    get z(): number {
      return sinCos(agent.heading)[1] + 0;
    },
  };
}

/** The horizontal metres from where a body is seen to its goal. */
export function remainingOf(world: World, body: Body): number {
  if (!body.underWay) return 0;
  const { goal, agent } = body;
  const { end, need, wayX, wayZ, wayBeyond, offCourse } = withRoute(world, body);
  const { x, z } = body.link < 0 ? agent.position : body;
  const crossing = lengthOf(x - agent.position.x, z - agent.position.z);
  const waitsItsTurn = need !== NO_SEARCH && world.searchesPerStep < Infinity;
  if (end === 0 || waitsItsTurn) return crossing + lengthOf(goal.x - x, goal.z - z);
  return crossing + lengthOf(wayX - x, wayZ - z) + wayBeyond + (offCourse ? body.beyondLayBy : 0);
}

/** The points of a body's route, from where it is seen. */
export function pathOf(world: World, body: Body): Vec3[] {
  const routed = withRoute(world, body);
  if (routed.end === 0) return [];
  const points = [pointOf(body.agent.position)];
  if (body.link >= 0) points.push(pointOf(body));
  for (let at = routed.leg; at < routed.end; at += STRIDE)
    points.push(pointOf(readWaypoint(routed, at, between)));
  return points;
}
