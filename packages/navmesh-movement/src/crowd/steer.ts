// Works out the velocity that a body would take if it were alone, and notices when it has arrived.
import { lengthOf } from '../mesh/topology';
import { isCrowdedOut, settle } from './arrival';
import type { Body } from './body';
import { crossLink, land, startLink } from './links';
import { follow, keepPlace, wander } from './orders';
import { PUSH_AFTER } from './roster';
import { checkRoute, isOffFloor, isUnderWay, measure, requestRoute } from './routing';
import { HAIRPIN, headFor, STRIDE } from './waypoints';
import type { World } from './world';

/** In metres: near enough to count as there. */
const THERE = 1e-6;
/** In metres: how far outside a corner to aim, so that rounding never decides which side of it a step passes. */
const CLEARANCE = 1e-4;
/** The most by which a late agent's speed is multiplied. */
const HURRY = 1.4;
/** In seconds late: when an agent starts to pass through others, leaving it time to get going within the second; and stops. */
const GHOST_FROM = 0.8;
const GHOST_UNTIL = 0.3;

/** Sets the body's wanted velocity, and its part in this step's avoidance. */
export function steer(world: World, body: Body): void {
  if (body.link >= 0 && body.progress === 1) land(body);
  if (body.link < 0) body.setOut();
  body.wantX = body.wantZ = body.remaining = 0;
  body.top = body.speed;
  body.walks = false;

  if (!body.paused) {
    if (body.order === 'goto') keepPlace(world, body);
    else if (body.order === 'follow') follow(world, body);
    else if (body.order === 'wander') wander(world, body);
    if (body.timed && isUnderWay(body)) keepTime(world, body);
    if (body.link < 0 && body.order === 'velocity') drive(world, body);
    else if (body.link < 0 && body.end > 0) walk(world, body);
  }
  if (body.link >= 0) crossLink(world, body);
  else if (!body.walks) body.pace = 0;
  body.firm = body.paused || (body.order === 'velocity' && !body.walks);
  body.solid = body.link < 0 && !(body.ghost && body.walks);
}

/** Sets `body.remaining`, and returns the seconds by which the body is behind its deadline. */
export function latenessOf(body: Body): number {
  measure(body);
  const crossing =
    body.link < 0 ? 0 : (1 - body.progress) * lengthOf(body.x - body.lastX, body.z - body.lastZ);
  return (
    Math.max(0, body.remaining + crossing - body.stoppingDistance) / (body.speed + 1e-12) - body.timeLeft
  );
}

function keepTime(world: World, body: Body): void {
  const late = latenessOf(body);
  body.timeLeft -= world.step;
  body.ghost = late > (body.ghost ? GHOST_UNTIL : GHOST_FROM);
  body.top *= Math.max(1, Math.min(HURRY, 1 + 4 * late));
}

function drive(world: World, body: Body): void {
  const dx = body.driveX - body.vx;
  const dz = body.driveZ - body.vz;
  const part = Math.min(1, (body.acceleration * world.step) / (lengthOf(dx, dz) + 1e-300));
  body.wantX = body.vx + dx * part;
  body.wantZ = body.vz + dz * part;
  body.pace = lengthOf(body.wantX, body.wantZ);
  body.top = Math.max(body.top, body.pace);
  body.walks = body.pace > THERE;
  if (!body.walks) return;
  body.dirX = body.wantX / body.pace;
  body.dirZ = body.wantZ / body.pace;
}

function walk(world: World, body: Body): void {
  if (body.strayed) {
    measure(body);
    if (body.remaining < body.stoppingDistance + 0.1 || world.isDue(body, 16)) checkRoute(world, body);
  }
  passCorners(body);
  const dx = body.wayX - body.x;
  const dz = body.wayZ - body.z;
  const distance = lengthOf(dx, dz);
  if (body.searching) measure(body);
  else body.remaining = distance + body.wayBeyond;

  let short = body.stoppingDistance;
  if (body.order === 'follow')
    short = Math.max(short, 1.1 * (body.radius + (world.byId.get(body.target) as Body).radius));
  if (body.gate >= 0) short = Math.max(short, body.beyondGate + body.radius);
  // It aims a little past the mark, so that it ends within it. There is no stopping before the last link.
  const toGo = body.leg > body.lastLink ? body.remaining - Math.max(0, short - 2 * THERE) : 1e9;
  if (!body.searching) {
    const staysBlocked =
      body.status === 'blocked' && body.gate >= 0 && (toGo < body.radius || body.stuck > 0);
    const isKeptOff = body.stuck > PUSH_AFTER && (toGo < 0.1 * body.radius || isCrowdedOut(world, body));
    if (staysBlocked || toGo <= THERE || isKeptOff) {
      if (isOffFloor(body)) requestRoute(world, body);
      else settle(body);
      return;
    }
    body.status = 'moving';
  }

  const isLink = body.way === 'link';
  if (isLink && !body.searching && distance <= (body.stuck > 0.1 ? body.radius : 0) + THERE) {
    if (isOffFloor(body)) requestRoute(world, body);
    else startLink(world, body);
    return;
  }
  if (toGo <= THERE || distance === 0) return;

  const { acceleration } = body;
  body.pace = Math.min(body.top, body.pace + acceleration * world.step, Math.sqrt(2 * acceleration * toGo));
  const speed = Math.min(body.pace, (isLink ? distance : toGo) / world.step);
  const aside = (body.wayTurn * CLEARANCE) / distance;
  const scale = 1 / (distance * Math.sqrt(1 + aside * aside));
  body.dirX = (dx + aside * dz) * scale;
  body.dirZ = (dz - aside * dx) * scale;
  body.wantX = body.dirX * speed;
  body.wantZ = body.dirZ * speed;
  body.walks = true;
}

/** A corner is passed once the way on no longer bends round it, so agents that are pushed wide need not touch it. */
function passCorners(body: Body): void {
  while (body.way === 'corner') {
    const inX = body.wayX - body.x;
    const inZ = body.wayZ - body.z;
    const { onX, onZ, wayTurn } = body;
    const onward = inX * onX + inZ * onZ;
    // On a hairpin's line it could be on either flight, so it has to be clearly over.
    const margin = Math.abs(wayTurn) > 1 ? HAIRPIN * Math.abs(onward) : 0;
    if (wayTurn === 0 ? onward < 0 : wayTurn * (inX * onZ - inZ * onX) + margin > 1e-12) return;
    headFor(body, body.leg + STRIDE);
  }
}
