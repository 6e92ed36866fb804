import type { Vec3 } from '@tickwork/navmesh-movement';
import type { NavMesh, NavMeshQuery } from 'recast-navigation';
import { type FindNearest, type FindPath, REACH, WALKER, type Walkers } from './contender';
import { type Floor, trianglesOf } from './levels';

/** What Detour takes for "no neighbour". */
const NONE = 0xffff;
/** Room for the longest path. The default of 256 polygons cuts some short, as does a pool with fewer nodes than polygons. */
const BUFFERS = { maxPathPolys: 2048, maxStraightPathPoints: 512 };

/** For each triangle, its corners and then the triangle across each edge. */
function withNeighbours(triangles: number[][]): number[] {
  const owners = new Map(
    triangles.flatMap((corners, i) => corners.map((a, k) => [`${a} ${corners[(k + 1) % 3]}`, i] as const)),
  );
  return triangles.flatMap((corners) => [
    ...corners,
    ...corners.map((a, k) => owners.get(`${corners[(k + 1) % 3]} ${a}`) ?? NONE),
  ]);
}

/** A Detour mesh of exactly these triangles, with their corners rounded to its 16-bit grid. */
async function load(floor: Floor): Promise<{ mesh: NavMesh; query: NavMeshQuery }> {
  const recast = await import('recast-navigation');
  await recast.init();
  const { positions } = floor;
  const triangles = trianglesOf(floor);
  const [min, max] = [Math.min, Math.max].map((end) =>
    [0, 1, 2].map((axis) => positions.filter((_, i) => i % 3 === axis).reduce((a, b) => end(a, b))),
  );
  const cell = Math.max(max[0] - min[0], max[2] - min[2]) / 60_000;

  const params = new recast.NavMeshCreateParams();
  // The bindings take polygons only from their own baker, so the four array pointers of dtNavMeshCreateParams are set directly.
  const arrays = [
    [0, recast.UnsignedShortArray, positions.map((value, i) => Math.round((value - min[i % 3]) / cell))],
    [2, recast.UnsignedShortArray, withNeighbours(triangles)],
    [3, recast.UnsignedShortArray, triangles.map(() => 1)],
    [4, recast.UnsignedCharArray, triangles.map(() => 0)],
  ] as const;
  const { Module } = recast.Raw;
  for (const [field, WasmArray, values] of arrays) {
    const array = new WasmArray();
    array.copy(values);
    Module.HEAPU32[Module.getPointer(params.raw) / 4 + field] = array.raw.getDataPointer();
  }
  params.raw.vertCount = positions.length / 3;
  params.raw.polyCount = triangles.length;
  params.setNvp(3);
  params.setBoundsMin([min[0], 0, min[2]]);
  params.setBoundsMax([max[0], 1, max[2]]);
  params.setCellSize(cell);
  params.setCellHeight(cell);
  params.setWalkableHeight(2);
  params.setWalkableRadius(WALKER.radius);
  params.setWalkableClimb(0.5);
  params.setBuildBvTree(true);

  const { success, navMeshData } = recast.createNavMeshData(params);
  const mesh = new recast.NavMesh();
  if (!success || !mesh.initSolo(navMeshData)) throw new Error('Detour refused the mesh.');
  const query = new recast.NavMeshQuery(mesh, { maxNodes: triangles.length });
  query.defaultQueryHalfExtents = { x: REACH, y: REACH, z: REACH };
  return { mesh, query };
}

/** Detour's paths. */
export async function recastPaths(floor: Floor): Promise<FindPath> {
  const { query } = await load(floor);
  return (from, to) => query.computePath(from, to, BUFFERS).path;
}

/** Detour's nearest points. */
export async function recastNearest(floor: Floor): Promise<FindNearest> {
  const { query } = await load(floor);
  return (point) => {
    const { nearestRef, nearestPoint } = query.findNearestPoly(point);
    return nearestRef ? nearestPoint : undefined;
  };
}

/** Detour's crowd at its defaults, which anticipate turns, avoid and separate. */
export async function recastCrowd(floor: Floor, starts: Vec3[]): Promise<Walkers> {
  const { mesh } = await load(floor);
  const { Crowd } = await import('recast-navigation');
  const { radius, speed, acceleration } = WALKER;
  const crowd = new Crowd(mesh, { maxAgents: starts.length, maxAgentRadius: radius });
  const agents = starts.map((start) =>
    crowd.addAgent(start, { radius, maxSpeed: speed, maxAcceleration: acceleration }),
  );
  return {
    send: (agent, goal) => agents[agent].requestMoveTarget(goal),
    positionOf: (agent) => agents[agent].position(),
    step: (dt) => crowd.update(dt),
  };
}
