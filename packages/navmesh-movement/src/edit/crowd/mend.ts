// What a crowd does about edits, at the start of its next step. Searches only join the queue, so its budget bounds the work. A body
// keeps to its old route meanwhile, and slides along what is in the way.
import { type Body, IMPROVE, MEND } from '../../crowd/body';
import type { Layer } from '../../crowd/layer';
import { setOff } from '../../crowd/orders/orders';
import { requestRoute } from '../../crowd/routing/queue';
import {
  findLastLink,
  headFor,
  POLYGON,
  placeWaypoint,
  readWaypoint,
  STRIDE,
} from '../../crowd/routing/waypoints';
import { endRetreat } from '../../crowd/traffic/give-way';
import { CUT_HORIZON } from '../../crowd/tuning';
import type { World } from '../../crowd/world';
import type { Access } from '../../mesh/access';
import { Spot } from '../../mesh/topology';
import { savingsFor } from '../../search/costs/bargains';
import { BLOCKS, FREES } from '../journal';
import type { LiveMesh } from '../live-mesh';
import { type Boxes, distanceToFirst, mayShorten, packBoxes } from './boxes';
import { changesOf } from './catch-up';
import { isLost, placeBody, placeGoal, placeSpot } from './place';

const waypoint = /* @__PURE__ */ new Spot();

export function mend(live: LiveMesh, world: World, layer: Layer): void {
  const changes = changesOf(world, layer.index);
  if (changes.length === 0) return;
  const freed = changes.filter(({ effects }) => effects & FREES);
  const blocking = packBoxes(changes.filter(({ effects }) => effects & BLOCKS));
  const freeing = packBoxes(freed);
  const hasShortcuts = layer.surface.passages.some(({ cost, span }) => cost < span);
  const savings = new Map<Access, number>();
  world.obstaclesChanged = world.tick;
  for (const body of world.bodies) {
    if (body.layer !== layer) continue;
    placeBody(live, world, body);
    if (body.order === 'wander' && isLost(live, body.home)) placeHome(live, body);
    const hasNewGoal = placeGoal(live, world, body, freed);
    if (isLost(live, body.planned)) body.planned.polygon = body.goal.polygon;
    if (!savings.has(body.access))
      savings.set(body.access, hasShortcuts ? Infinity : savingsFor(body.access));
    if (body.end > 0) mendRoute(live, world, body, blocking, freeing, savings.get(body.access) as number);
    body.hasLostGate = body.hasLostLink = false;
    if (body.underWay) {
      if (hasNewGoal) requestRoute(world, body, IMPROVE);
    } else if (hasWayOn(body, hasNewGoal)) {
      body.returning = false;
      setOff(world, body, MEND);
    }
  }
}

/** The centre of its wandering stays where it is, even under an obstacle. */
function placeHome(live: LiveMesh, body: Body): void {
  placeSpot(live, body, waypoint.copy(body.home));
  body.home.polygon = waypoint.polygon;
}

/** Whether one that has given up can get to its goal now. */
function hasWayOn(body: Body, hasNewGoal: boolean): boolean {
  if (body.status !== 'unreachable' || (body.order !== 'goto' && body.order !== 'follow')) return false;
  // A goal that only stands for a point far from the mesh leaves it `unreachable` even there.
  if (body.offMesh && body.hadWay && !hasNewGoal) return false;
  const { reach } = body.layer.planner;
  const access = body.access.throughGates.from(body.polygon);
  return !reach.isBuried(body.polygon) && reach.connects(body.polygon, body.goal.polygon, access);
}

function mendRoute(
  live: LiveMesh,
  world: World,
  body: Body,
  blocking: Boxes,
  freeing: Boxes,
  savings: number,
): void {
  if (body.hasLostGate) {
    if (body.status === 'blocked') body.status = 'moving';
    body.heldUp = 0;
    findLastLink(body);
  }
  placeWaypoints(live, body);
  const horizon = body.speed * CUT_HORIZON + 2 * body.radius;
  // One that waits for a search already need only know whether that has become urgent.
  const toCut =
    body.need >= MEND
      ? Infinity
      : distanceToFirst(blocking, body, body.need === IMPROVE ? horizon : Infinity);
  if (body.offCourse) {
    if (toCut < Infinity || body.hasLostLink) endRetreat(world, body);
  } else if (body.hasLostLink) {
    body.end = 0;
    requestRoute(world, body, MEND);
  } else if (toCut <= horizon || body.hasLostGate) requestRoute(world, body, MEND);
  else if (body.need < IMPROVE && (toCut < Infinity || mayShorten(freeing, body, savings)))
    requestRoute(world, body, IMPROVE);
}

/** A waypoint that is built over moves out, which keeps a route round a moving obstacle of some use. */
function placeWaypoints(live: LiveMesh, body: Body): void {
  const { route } = body;
  for (let at = body.leg; at < body.end; at += STRIDE) {
    if (route[at + POLYGON] >= 0 && live.slots.isLive[route[at + POLYGON] | 0] === 1) continue;
    if (placeSpot(live, body, readWaypoint(body, at, waypoint))) route[at + POLYGON] = waypoint.polygon;
    else {
      placeWaypoint(body, at, waypoint);
      headFor(body, body.leg);
    }
  }
}
