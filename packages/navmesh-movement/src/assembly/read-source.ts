import { checkNumber, checkPoint, refuse } from '@tickwork/internal';
import type { Link, NavMeshSource } from '../api/mesh-source';
import { checkIndex, checkList, checkPositive, checkRecord } from '../checks';

/** A checked, JSON-safe copy of a source. A saved mesh is this, so loading takes the same steps as creating. */
export interface Source {
  positions: number[];
  polygons: number[][];
  gates: Record<string, number[]>;
  /** Of a baked mesh or a tile map's: the polygons of each gate that its door fills. The others are its clearance. */
  doors?: Record<string, number[]>;
  areas: Record<string, { polygons: number[]; cost: number }>;
  links: Link[];
  weld: number;
  weldHeight: number;
  agentRadius?: number;
  agentHeight?: number;
}

type AgentSize = Pick<Source, 'agentRadius' | 'agentHeight'>;

/** What the baker, or a save, gives. */
export type BakedSource = NavMeshSource & Pick<Source, 'doors'>;

/** Beyond this, rounding outgrows the searches' tolerance. */
export const MAX_COORDINATE = 1e6;

/** Checks all of a source, and copies it. */
export function readSource(source: BakedSource): Source {
  // Adding 0 turns -0 into 0, as JSON would.
  const positions = Array.from(
    checkList('positions', source?.positions),
    (value, index) =>
      checkNumber(
        `The ${'xyz'[index % 3]} of vertex ${Math.floor(index / 3)}`,
        value,
        -MAX_COORDINATE,
        MAX_COORDINATE,
      ) + 0,
  );
  if (positions.length % 3) refuse('The length of positions', 'a multiple of 3', positions.length);
  const { gates = {}, doors, areas = {}, links = [], weld = 1e-4, weldHeight = 0.05 } = source;
  const polygons = Array.from(polygonsOf(source), (polygon, index) => {
    const corners = readIndices(`polygon ${index}`, polygon, positions.length / 3);
    return corners.length < 3
      ? refuse(`The number of corners of polygon ${index}`, '3 or more', corners.length)
      : corners;
  });
  return {
    positions,
    polygons,
    gates: mapNamed(gates, (list, name) => readIndices(`gate "${name}"`, list, polygons.length)),
    ...(doors !== undefined && {
      doors: mapNamed(doors, (list, name) => readIndices(`door "${name}"`, list, polygons.length)),
    }),
    areas: mapNamed(areas, (area, name) => ({
      polygons: readIndices(`area "${name}"`, area?.polygons, polygons.length),
      cost: checkPositive(`The cost of area "${name}"`, area.cost ?? 1),
    })),
    links: Array.from(checkList('links', links), readLink),
    weld: checkNumber('weld', weld, 0, 1),
    weldHeight: checkNumber('weldHeight', weldHeight),
    ...readAgentSize(source),
  };
}

/** Checks the radius and the height that a mesh is for, where they are given. */
export function readAgentSize({ agentRadius, agentHeight }: AgentSize): AgentSize {
  return {
    ...(agentRadius !== undefined && {
      agentRadius: checkNumber('agentRadius', agentRadius, 0, MAX_COORDINATE) + 0,
    }),
    ...(agentHeight !== undefined && { agentHeight: checkPositive('agentHeight', agentHeight) }),
  };
}

function polygonsOf({ polygons, indices }: NavMeshSource): ArrayLike<ArrayLike<number>> {
  if (!polygons === !indices)
    throw new TypeError('A navmesh needs either polygons or indices, and not both.');
  if (polygons) return checkList('polygons', polygons);
  const flat = checkList('indices', indices);
  if (flat.length % 3) refuse('The length of indices', 'a multiple of 3', flat.length);
  return Array.from({ length: flat.length / 3 }, (_, i) => [flat[3 * i], flat[3 * i + 1], flat[3 * i + 2]]);
}

function readIndices(owner: string, list: ArrayLike<number>, count: number): number[] {
  const what = `An index of ${owner}`;
  return Array.from(checkList(`The indices of ${owner}`, list), (index) => checkIndex(what, index, count));
}

function mapNamed<In, Out>(
  named: Record<string, In>,
  read: (value: In, name: string) => Out,
): Record<string, Out> {
  return Object.fromEntries(
    Object.entries(checkRecord('Each of gates and areas', named)).map(([name, value]) => [
      name,
      read(value, name),
    ]),
  );
}

/** Checks a link, and copies it. */
export function readLink(link: Link): Link {
  const { name, from, to, oneWay = false, cost = 0, length, gate } = { ...link };
  if (typeof name !== 'string') refuse("A link's name", 'a string', name);
  if (gate !== undefined && typeof gate !== 'string') refuse(`The gate of link "${name}"`, 'a string', gate);
  if (typeof oneWay !== 'boolean') refuse(`The oneWay of link "${name}"`, 'a boolean', oneWay);
  const [start, end] = [from, to].map((point) => {
    checkPoint(`Each end of link "${name}"`, point);
    return { x: point.x + 0, y: point.y + 0, z: point.z + 0 };
  });
  return {
    name,
    from: start,
    to: end,
    oneWay,
    cost: checkNumber(`The cost of link "${name}"`, cost),
    ...(length !== undefined && { length: checkNumber(`The length of link "${name}"`, length) + 0 }),
    ...(gate !== undefined && { gate }),
  };
}
