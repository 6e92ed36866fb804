import { checkNumber, refuse } from '@tickwork/internal';
import type { Vec3 } from '../api/geometry';
import type { NavMesh } from '../api/nav-mesh';
import type { OutlineMeshSource } from '../api/tiles';
import { MAX_COORDINATE } from '../assembly/read-source';
import { checkList, checkRecord } from '../checks';
import { LiveMesh } from '../edit/live-mesh';
import { ringOfOutline } from '../edit/shapes/footprint';
import type { Part } from '../edit/shapes/part';
import { readOutline } from '../edit/shapes/read';
import { boxOf, type Ring } from '../edit/shapes/ring';
import { buildNavMesh, createNavMesh, internalsOf } from '../nav-mesh';
import { flatten } from './mesh/flatten';

const MOST_POINTS = 4096;
const MOST_POINTS_IN_ALL = 100_000;

function partOf(name: string, ring: Ring): Part {
  return { name, kind: 'obstacle', ring, box: boxOf(ring), shape: undefined, low: -1, high: 1, polygons: [] };
}

/**
 * Makes a navmesh from the outline of a floor and the holes in it, as a point-and-click game draws them.
 *
 * @throws If an outline crosses itself, or no floor is left.
 * @example
 * {@includeCode ../../examples/tiles-outline.ts}
 */
export function createOutlineMesh(source: OutlineMeshSource): NavMesh {
  const { outline, holes = [], agentRadius = 0 } = checkRecord('The source', source);
  checkNumber('agentRadius', agentRadius, 0, MAX_COORDINATE);
  const lists = Array.from(checkList('holes', holes), (hole, i) => checkList(`Hole ${i}`, hole) as Vec3[]);
  const count = lists.reduce((sum, { length }) => sum + length, 0);
  if (count > MOST_POINTS_IN_ALL)
    refuse("The number of all holes' points", `at most ${MOST_POINTS_IN_ALL}`, count);
  const points = readOutline('the floor', outline, MOST_POINTS);
  const cutOuts = lists.map((hole, i) =>
    partOf(`hole ${i}`, ringOfOutline(readOutline(`hole ${i}`, hole, MOST_POINTS), agentRadius)),
  );

  // It is cut from a sheet. All round it is one obstacle: a frame about the sheet, joined to the outline by a slit that is no edge.
  const { minX, minZ, maxX, maxZ } = boxOf(ringOfOutline(points, 0));
  const corners = (margin: number): number[][] =>
    [
      [minX - margin, minZ - margin],
      [maxX + margin, minZ - margin],
      [maxX + margin, maxZ + margin],
      [minX - margin, maxZ + margin],
    ].map(([x, z]) => [x, z, 0]);
  const sheet = createNavMesh({
    positions: corners(1).flatMap(([x, z]) => [x, 0, z]),
    polygons: [[0, 1, 2, 3]],
  });
  const [frame, hollow] = [corners(2).flat(), ringOfOutline(points, agentRadius, true)];
  const surround = [...frame, frame[0], frame[1], 0, ...hollow, hollow[0], hollow[1], 0];
  const internals = internalsOf(sheet);
  const live = new LiveMesh(internals, { radius: agentRadius, height: Infinity });
  live.cutOut([partOf('the outline', surround), ...cutOuts]);
  const floor = flatten(internals.surface, agentRadius + 0);
  if (floor.polygons.length > 0) return buildNavMesh(floor);
  throw new RangeError(
    `No floor is left: the holes, and an agentRadius of ${agentRadius} m, cover all of the outline.`,
  );
}
