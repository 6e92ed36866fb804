import type { FindPath } from './contender';
import { type Floor, trianglesOf } from './levels';

/** three-pathfinding's paths. A game keeps its agents' groups, so each start's is looked up only once. */
export async function threePathfindingPaths({ positions, indices }: Floor): Promise<FindPath> {
  const { BufferGeometry, Float32BufferAttribute, Vector3 } = await import('three');
  const { Pathfinding } = await import('three-pathfinding/dist/three-pathfinding.modern.mjs');
  const geometry = new BufferGeometry()
    .setAttribute('position', new Float32BufferAttribute(positions, 3))
    .setIndex(indices);
  const finder = new Pathfinding();
  finder.setZoneData('level', Pathfinding.createZone(geometry));
  const groups = new Map<object, number>();
  // Its type file leaves out the third parameter, which makes it test polygons rather than their centres.
  const groupAt: (zone: string, point: InstanceType<typeof Vector3>, exact: boolean) => number =
    finder.getGroup.bind(finder);
  return (from, to) => {
    const start = new Vector3().copy(from);
    const group = groups.get(from) ?? groupAt('level', start, true);
    groups.set(from, group);
    return [from, ...(finder.findPath(start, new Vector3().copy(to), 'level', group) ?? [])];
  };
}

/** yuka's paths, with its spatial index. It merges the triangles into larger polygons as it loads them. */
export async function yukaPaths(floor: Floor): Promise<FindPath> {
  const { CellSpacePartitioning, NavMesh, Polygon, Vector3 } = await import('yuka');
  const { positions } = floor;
  const mesh = new NavMesh().fromPolygons(
    trianglesOf(floor).map((corners) =>
      new Polygon().fromContour(corners.map((v) => new Vector3().fromArray(positions, v * 3))),
    ),
  );
  const span = 2 * positions.reduce((most, value) => Math.max(most, Math.abs(value) + 1), 0);
  mesh.spatialIndex = new CellSpacePartitioning(span, 2, span, 32, 1, 32);
  mesh.updateSpatialIndex();
  return (from, to) => mesh.findPath(new Vector3(from.x, 0, from.z), new Vector3(to.x, 0, to.z));
}
