import type { NavMesh, QueryOptions, Vec3 } from '@tickwork/navmesh-movement';
import { hypot } from '@tickwork/replay/math';

/** The metres between two points, as the crow flies. */
export function distance(a: Vec3, b: Vec3): number {
  return hypot(a.x - b.x, a.y - b.y, a.z - b.z);
}

/** The metres that it takes to walk between two points, or undefined if there is no way. */
export function walk(mesh: NavMesh, from: Vec3, to: Vec3, options?: QueryOptions): number | undefined {
  const { status, length } = mesh.findPath(from, to, options);
  return status === 'complete' ? length : undefined;
}
