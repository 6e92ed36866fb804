import type { Agent, NavMesh, Vec3 } from '@tickwork/navmesh-movement';
import { distance, walk } from './distance';

/** Metres: how far it looks for a refuge, and how near to the threat it dares to pass. */
const [RANGE, BERTH] = [14, 2];

/** Where to run from a threat, or undefined if it is cornered: no place that it can reach first is better than its own. */
export function findRefuge(mesh: NavMesh, agent: Agent, threat: Vec3): Vec3 | undefined {
  const { position, keys, costs } = agent;
  // A threat may open doors. One that has no way here, such as an archer on a wall, counts by the straight line.
  const fromThreat = (point: Vec3): number =>
    walk(mesh, threat, point, { closedGates: 'wait' }) ?? distance(threat, point);
  const now = fromThreat(position);
  const lead = Math.min(BERTH, now / 2);

  return (
    mesh
      .pointsNear(position, RANGE, { spacing: 2, keys, costs })
      .map((point) => ({ point, safety: fromThreat(point) }))
      .filter(({ safety }) => safety > now + 0.5)
      .sort((a, b) => b.safety - a.safety)
      // With a lead at the end of a shortest path, it has that lead all the way.
      .find(
        ({ point, safety }) => (walk(mesh, position, point, { keys, costs }) ?? Infinity) + lead <= safety,
      )?.point
  );
}
