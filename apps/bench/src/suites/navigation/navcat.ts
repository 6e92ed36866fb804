import type { Vec3 } from '@tickwork/navmesh-movement';
import type { NavMesh } from 'navcat';
import { type FindNearest, type FindPath, REACH, WALKER, type Walkers } from './contender';
import { type Floor, trianglesOf } from './levels';

type Triple = [number, number, number];
const extents: Triple = [REACH, REACH, REACH];
const toTriple = ({ x, y, z }: Vec3): Triple => [x, y, z];
const toPoint = (triple: Triple): Vec3 => ({ x: triple[0], y: triple[1], z: triple[2] });

async function load(floor: Floor): Promise<[typeof import('navcat'), NavMesh]> {
  const navcat = await import('navcat');
  const bounds = navcat.calculateMeshBounds([0, 0, 0, 0, 0, 0], floor.positions, floor.indices);
  const polygons = trianglesOf(floor).map((vertices) => ({ vertices, flags: 1, area: 0 }));
  const { vertices, polys } = navcat.polygonsToNavMeshTilePolys(polygons, floor.positions, 0, bounds);
  const mesh = navcat.createNavMesh();
  mesh.origin = [bounds[0], bounds[1], bounds[2]];
  mesh.tileWidth = bounds[3] - bounds[0];
  mesh.tileHeight = bounds[5] - bounds[2];
  const tile = navcat.buildTile({
    bounds,
    vertices,
    polys,
    ...navcat.polysToTileDetailMesh(polys),
    tileX: 0,
    tileY: 0,
    tileLayer: 0,
    cellSize: 0.2,
    cellHeight: 0.2,
    walkableHeight: 2,
    walkableRadius: WALKER.radius,
    walkableClimb: 0.5,
  });
  navcat.addTile(mesh, tile);
  return [navcat, mesh];
}

/** navcat's paths. */
export async function navcatPaths(floor: Floor): Promise<FindPath> {
  const [{ findPath, DEFAULT_QUERY_FILTER }, mesh] = await load(floor);
  return (from, to) =>
    findPath(mesh, toTriple(from), toTriple(to), extents, DEFAULT_QUERY_FILTER).path.map(({ position }) =>
      toPoint(position),
    );
}

/** navcat's nearest points. */
export async function navcatNearest(floor: Floor): Promise<FindNearest> {
  const [{ createFindNearestPolyResult, findNearestPoly, DEFAULT_QUERY_FILTER }, mesh] = await load(floor);
  const result = createFindNearestPolyResult();
  return (point) =>
    findNearestPoly(result, mesh, toTriple(point), extents, DEFAULT_QUERY_FILTER).success
      ? toPoint(result.position)
      : undefined;
}

/** navcat's crowd, which has no default agent, with the settings of recast-navigation's. */
export async function navcatCrowd(floor: Floor, starts: Vec3[]): Promise<Walkers> {
  const [{ createFindNearestPolyResult, findNearestPoly, DEFAULT_QUERY_FILTER }, mesh] = await load(floor);
  const { crowd: crowds } = await import('navcat/blocks');
  const { ANTICIPATE_TURNS, OBSTACLE_AVOIDANCE, SEPARATION } = crowds.CrowdUpdateFlags;
  const crowd = crowds.create(WALKER.radius);
  const ids = starts.map((start) =>
    crowds.addAgent(crowd, mesh, toTriple(start), {
      radius: WALKER.radius,
      height: 1,
      maxAcceleration: WALKER.acceleration,
      maxSpeed: WALKER.speed,
      collisionQueryRange: 2.5,
      separationWeight: 0,
      updateFlags: ANTICIPATE_TURNS | OBSTACLE_AVOIDANCE | SEPARATION,
      queryFilter: DEFAULT_QUERY_FILTER,
    }),
  );
  const found = createFindNearestPolyResult();
  return {
    send(agent, goal) {
      findNearestPoly(found, mesh, toTriple(goal), extents, DEFAULT_QUERY_FILTER);
      crowds.requestMoveTarget(crowd, ids[agent], found.nodeRef, found.position);
    },
    positionOf: (agent) => toPoint(crowd.agents[ids[agent]].position),
    step: (dt) => crowds.update(crowd, mesh, dt),
  };
}
