import type { Terrain } from '@tickwork/internal';
import type { NavMesh, QueryOptions } from '@tickwork/navmesh-movement';
import type { Vec3 } from '@tickwork/scene-routing';
import { gap } from '../world/path';

/** In metres: points this near each other, as seen from above, are the same. */
const SAME = 1e-4;
/** In metres: a segment that is farther than this from the ground was not laid on it. `followGround` keeps within 0.1 m. */
const ADRIFT = 0.2;

/** Whether a point is on a segment, as seen from above. */
const isBetween = (point: Vec3, a: Vec3, b: Vec3): boolean =>
  gap(a, point) + gap(point, b) - gap(a, b) < SAME * SAME;

/** The ground straight above and below a point, on every floor. */
function floorsAt(mesh: NavMesh, point: Vec3, query: QueryOptions): Vec3[] {
  const spans = (corners: Vec3[], axis: 'x' | 'z'): boolean =>
    corners.some((corner) => corner[axis] <= point[axis] + SAME) &&
    corners.some((corner) => corner[axis] >= point[axis] - SAME);
  return mesh
    .polygons()
    .flatMap(({ corners }) => (spans(corners, 'x') && spans(corners, 'z') ? corners : []))
    .map((corner) => mesh.raycast(corner, point, query))
    .flatMap((ray) => (ray.status !== 'off-mesh' && gap(ray.point, point) < SAME ? ray.point : []));
}

/** The points that a segment needs between its ends. A link needs none, and nor does one that is near the ground already. */
function bendsOf(mesh: NavMesh, a: Vec3, b: Vec3, query: QueryOptions): Vec3[] {
  const { status, points, length } = mesh.findPath(a, b, { ...query, followGround: true });
  if (status !== 'complete' || Math.abs(length - gap(a, b)) > SAME) return [];
  const [first, last] = [points[0], points[points.length - 1]];
  const isAdrift = (point: Vec3): boolean =>
    Math.abs(first.y + ((last.y - first.y) * gap(first, point)) / length - point.y) > ADRIFT;
  if (length < SAME || !points.some(isAdrift)) return [];
  const isLink = mesh.links.some(({ from, to }) => isBetween(a, from, to) && isBetween(b, from, to));
  return isLink ? [] : points.slice(1, -1);
}

/** The ground of a mesh for each scene. `within` is the walk's. */
export function createMeshTerrain(meshOf: (scene: string) => NavMesh, within: number | undefined): Terrain {
  /** Gates and costs come and go, and have no bearing on where the ground is. */
  const unhindered = ({ gates, areas }: NavMesh): QueryOptions => ({
    within,
    keys: gates,
    costs: Object.fromEntries(areas.map((area) => [area, 1])),
  });
  return {
    findWayOut: (scene, point) => meshOf(scene).wayOut?.(point),
    findFooting(scene, point, landmarks) {
      const mesh = meshOf(scene);
      const out = mesh.wayOut?.(point);
      if (out) return out;
      const query = unhindered(mesh);
      const leadsOn = (from: Vec3): boolean => landmarks.some((to) => mesh.isReachable(from, to, query));
      if (leadsOn(point)) return undefined;
      const linkEnds = mesh.links.flatMap(({ from, to }) => (isBetween(point, from, to) ? [from, to] : []));
      const distanceTo = (other: Vec3): number => gap(point, other) + Math.abs(other.y - point.y);
      return [...floorsAt(mesh, point, query), ...linkEnds]
        .sort((a, b) => distanceTo(a) - distanceTo(b))
        .find(leadsOn);
    },
    layOnGround(scene, points) {
      const mesh = meshOf(scene);
      const query = unhindered(mesh);
      return points.flatMap((point, i) =>
        i > 0 ? [...bendsOf(mesh, points[i - 1], point, query), point] : point,
      );
    },
  };
}
