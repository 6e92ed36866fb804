// Loitering. Time is cut into spells, and at the start of each the NPC strolls to a point that is drawn from the seed, its name
// and the spell's number. Strolls are turns like any other, so they are the same skipped or watched.
import type { Vec3 } from '@tickwork/scene-routing';
import { samePoint } from '../content/values';
import { draw, keyOf } from '../timetable/draw';
import type { Site } from '../timetable/site';
import type { Stage } from '../timetable/stage';
import { createJourney } from './journey';
import type { Npc } from './npc';
import { gap, lengthOf } from './path';

/** In radii: the longest stroll. It leaves room to cross the circle round an obstacle. */
const LONGEST_STROLL = 3;
/** In real seconds at clock speed 1, and at least a game minute: the shortest rest between strolls. */
const REST = 3;
/** How many points are drawn for a spell. If none can be walked to, the NPC rests through it. */
const TRIES = 8;
/** In metres, for rounding. */
const SLACK = 1e-9;

/** Ends, begins and times an NPC's strolls. Returns whether it looks different. */
export function roam(npc: Npc, stage: Stage): boolean {
  const { ticks, ticksPerMinute, minutesPerSecond } = stage.clock;
  const { site, stroll } = npc;
  if (stroll && npc.endOf(stroll) > ticks) return false;
  if (stroll) {
    npc.position = stroll.legs[0].points.at(-1) as Vec3;
    npc.stroll = undefined;
  }
  if (!site || site !== npc.goal || !npc.isFree || npc.hidden) {
    npc.strollAt = undefined;
    return stroll !== undefined;
  }
  if (npc.roam === 0) return returnToSpot(npc, site, ticks) || stroll !== undefined;

  const key = keyOf(npc.id);
  const spell =
    npc.ticksFor(LONGEST_STROLL * npc.roam) +
    Math.ceil(ticksPerMinute * Math.max(REST * minutesPerSecond, 1));
  // So that a crowd does not set off all at once.
  const phase = Math.floor(draw(stage.seed, key, -1) * spell);
  const count = Math.floor((ticks + phase) / spell);
  const way =
    npc.strollAt !== undefined && npc.strollAt <= ticks
      ? drawWay(npc, site, stage.seed, key, count)
      : undefined;
  npc.strollAt = (count + 1) * spell - phase;
  if (way) begin(npc, way, ticks);
  return stroll !== undefined || way !== undefined;
}

function drawWay(npc: Npc, site: Site, seed: number, key: number, count: number): Vec3[] | undefined {
  const centre = npc.wayfinder.spotOf(site).position;
  // After a wider row it may start outside the circle.
  const reach = Math.max(npc.roam, gap(centre, npc.position)) + SLACK;
  for (let attempt = 0; attempt < TRIES; attempt++) {
    const [dx, dz] = [1, 2].map((axis) => (2 * draw(seed, key + 2 * attempt + axis, count) - 1) * npc.roam);
    const target = { x: centre.x + dx, y: centre.y, z: centre.z + dz };
    const way = gap(centre, target) <= npc.roam ? npc.wayfinder.within(npc, target) : undefined;
    if (way?.every((point) => gap(centre, point) <= reach) && lengthOf(way) <= LONGEST_STROLL * reach)
      return way;
  }
  return undefined;
}

function returnToSpot(npc: Npc, site: Site, ticks: number): boolean {
  const { position } = npc.wayfinder.spotOf(site);
  const way = npc.wayfinder.within(npc, position);
  if (!way) return false;
  if (!samePoint(way[way.length - 1], position)) way.push(position);
  if (npc.ticksFor(lengthOf(way)) > 0) begin(npc, way, ticks);
  else Object.assign(npc, { position, strayed: false });
  return true;
}

function begin(npc: Npc, way: Vec3[], ticks: number): void {
  if (npc.ticksFor(lengthOf(way)) === 0) return;
  npc.stroll = createJourney([npc.scene], [way], []);
  npc.startedAt = ticks;
  npc.strayed = true;
}
