import type { NavMesh, Vec3 } from '@tickwork/navmesh-movement';
import { distance } from './distance';

/** The share of a sound's range that is left after a closed door, and straight through walls or floors. */
const [DOOR, WALL] = [0.5, 0.15];

/** A `muffle` by which a sound goes the way that a walker would. Ears and sounds are at the feet, so that each is on its own floor. */
export function muffleByPath(mesh: NavMesh): (ear: Vec3, source: Vec3) => number {
  return (ear, source) => {
    const costs = Object.fromEntries(mesh.areas.map((area) => [area, 1])); // mud does not slow a sound
    const shares = (['avoid', 'wait'] as const).map((closedGates) => {
      const path = mesh.findPath(source, ear, { closedGates, costs });
      if (path.status !== 'complete') return 0;
      // This share makes the sound as faint as it would be at the path's length.
      const share = path.length > 0 ? Math.min(1, distance(ear, source) / path.length) : 1;
      return path.closedGates.reduce((left) => left * DOOR, share);
    });
    return Math.max(WALL, ...shares);
  };
}
