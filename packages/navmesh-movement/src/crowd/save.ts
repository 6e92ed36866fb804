// Saves are written and read by the fields of WorldState and BodyState, so that nothing can be left out of them.
import type { SavedCrowd } from '../api/crowd';
import { checkFormat, checkIndex, checkList, checkNumber, refuse } from '../checks';
import { closestInPolygon } from '../mesh/polygon-math';
import { lengthOf, Spot } from '../mesh/topology';
import { Body, type BodyState, FACINGS, ORDERS, STATUSES, savedFields } from './body';
import { MOST_NEIGHBOURS, Roster } from './roster';
import { applySetting, checkChoice, SETTINGS } from './settings';
import { headFor, LINK, STRIDE } from './waypoints';
import { type World, WorldState } from './world';

const FORMAT = 'tickwork/crowd';

interface CrowdData extends SavedCrowd, WorldState {
  /**
   * `near` holds the ids of its neighbours, or is null if it has yet to look. Only a save made by a listener can have `news`, the
   * event that was still to come.
   */
  agents: (BodyState & { near: number[] | null; news?: Body['news'] })[];
}

type Fields = Record<string, unknown>;

/** Copies the fields that `shape` has from `source` to `target`, checking that each is of the same type. */
function copyFields<T extends object>(what: string, shape: object, source: unknown, target: T): T {
  for (const [key, model] of Object.entries(shape)) {
    const name = `${what}.${key}`;
    let value = (source as Fields | undefined)?.[key];
    if (typeof model === 'number') value = checkNumber(name, value, -1e15, 1e15) + 0;
    else if (Array.isArray(model))
      value = Array.from(checkList(name, value as number[]), (n) => checkNumber(name, n, -1e15, 1e15) + 0);
    else if (typeof model === 'object') value = copyFields(name, model, value, (target as Fields)[key] ?? {});
    else if (typeof value !== typeof model) refuse(name, `a ${typeof model}`, value);
    (target as Fields)[key] = value;
  }
  return target;
}

/** A crowd as JSON-safe data. */
export function writeSave(world: World): SavedCrowd {
  world.dropRemoved();
  const shape = savedFields();
  const agents = world.bodies.map((body) => ({
    ...copyFields('agent', shape, body, {}),
    ...(body.news && { news: body.news }),
    route: body.route.slice(0, body.end).map((value) => value + 0),
    near:
      body.nearCount < 0
        ? null
        : Array.from({ length: body.nearCount }, (_, i) => world.neighbour(body, i).id),
  }));
  const state = copyFields('save', new WorldState(), world, {});
  return { format: FORMAT, version: 1, ...state, agents } as SavedCrowd;
}

/** Checks a whole save against the world's mesh, and returns what it holds. It changes nothing. */
export function readSave(
  world: World,
  saved: SavedCrowd,
): { state: WorldState; byId: Map<number, Body>; roster: Roster } {
  checkFormat(saved, FORMAT);
  const state = copyFields('save', new WorldState(), saved, new WorldState());
  checkIndex('save.tick', state.tick, 1e15);
  checkIndex('save.nextId', state.nextId, 1e15);
  state.ahead = Math.min(checkNumber('save.ahead', state.ahead, 0, 1), world.step);

  const agents = Array.from(checkList('save.agents', (saved as CrowdData).agents));
  const shape = savedFields();
  const byId = new Map<number, Body>();
  let lastId = 0;
  const bodies = agents.map((agent, index) => {
    const what = `save.agents[${index}]`;
    const body = copyFields(what, shape, agent, new Body());
    lastId = checkIndex(`${what}.id`, checkNumber(`${what}.id`, body.id, lastId + 1), state.nextId);
    body.news = agent.news;
    checkBody(world, what, body);
    if (body.end > 0) headFor(body, body.leg);
    body.index = index;
    byId.set(body.id, body);
    return body;
  });
  const roster = new Roster();
  roster.fit(bodies.length);
  agents.forEach(({ near }, index) => {
    const what = `save.agents[${index}].near`;
    const body = bodies[index];
    if (near !== null)
      body.nearCount = checkIndex(`${what}.length`, checkList(what, near).length, MOST_NEIGHBOURS + 1);
    checkIndex(`save.agents[${index}].closeCount`, body.closeCount, Math.max(0, body.nearCount) + 1);
    for (const [slot, id] of Array.from(near ?? []).entries())
      roster.near[index * MOST_NEIGHBOURS + slot] = (
        (id !== body.id && byId.get(id)) ||
        refuse(what, "other agents' ids", id)
      ).index;
  });
  return { state, byId, roster };
}

function checkBody({ surface }: World, what: string, body: Body): void {
  const { topology, passages, gateNames } = surface;
  for (const name of SETTINGS) applySetting(body, name, body[name]);
  checkChoice(`${what}.status`, body.status, STATUSES);
  checkChoice(`${what}.news`, body.news, [undefined, 'blocked', 'arrived', 'unreachable', 'linkStarted']);
  checkChoice(`${what}.order`, body.order, ORDERS);
  checkChoice(`${what}.facing`, body.facing, FACINGS);

  const checkOptional = (name: string, index: number, count: number): unknown =>
    index === -1 || checkIndex(`${what}.${name}`, index, count);
  checkOptional('gate', body.gate, gateNames.length);
  checkOptional('link', body.link, passages.length);
  checkNumber(`${what}.progress`, body.progress, 0, 1);
  const { route, end } = body;
  if (end !== route.length || end % STRIDE !== 0)
    refuse(`${what}.end`, 'the length of a route of whole waypoints', end);
  if (end > 0) checkIndex(`${what}.leg / ${STRIDE}`, body.leg / STRIDE, end / STRIDE);
  // No link starts at the last waypoint.
  for (let at = 0; at < end; at += STRIDE)
    checkOptional('route', route[at + LINK], at + STRIDE < end ? passages.length : 0);

  const spots = [body, { x: body.lastX, z: body.lastZ, polygon: body.lastPolygon }];
  if (end > 0 || body.searching || body.order === 'follow' || body.order === 'goto') spots.push(body.goal);
  if (body.order === 'wander') spots.push(body.home);
  const closest = new Spot();
  for (const { x, z, polygon } of spots) {
    const isKnown = Number.isInteger(polygon) && polygon >= 0 && polygon < topology.count;
    if (isKnown) closestInPolygon(topology, polygon, x, z, closest);
    if (!isKnown || lengthOf(closest.x - x, closest.z - z) > 1e-6) {
      throw new RangeError(
        `${what} has a point off the mesh, at x ${x}, z ${z}. Restore it on the mesh that it was saved on.`,
      );
    }
  }
}
