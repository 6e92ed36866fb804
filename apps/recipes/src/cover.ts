import type { Agent, NavMesh, Vec3 } from '@tickwork/navmesh-movement';
import { distance, walk } from './distance';

/** Metres: how far it looks for cover, and how high it is when it crouches. */
const [RANGE, CROUCH] = [10, 1];

/** What cover is sought from. */
export interface Danger {
  /** The enemy's eye. */
  eye: Vec3;
  /** The same test as the enemy's senses have. */
  blocked(from: Vec3, to: Vec3): boolean;
}

/** Whether a body of this radius is hidden at a point: its middle, and both shoulders. */
export function isHidden({ x, y, z }: Vec3, radius: number, { eye, blocked }: Danger): boolean {
  const scale = radius / (distance(eye, { x, y: eye.y, z }) || 1);
  const [acrossX, acrossZ] = [(z - eye.z) * scale, (eye.x - x) * scale];
  return [0, -1, 1].every((side) =>
    blocked(eye, { x: x + side * acrossX, y: y + CROUCH, z: z + side * acrossZ }),
  );
}

/** The hidden place that is the shortest walk away, and that no ally has taken; or undefined if there is none. */
export function findCover(mesh: NavMesh, agent: Agent, danger: Danger, allies: Agent[]): Vec3 | undefined {
  const { position, radius, keys, costs } = agent;
  const isTakenBy = (ally: Agent, point: Vec3): boolean =>
    ally !== agent && distance(ally.destination ?? ally.position, point) < radius + ally.radius;

  let best: Vec3 | undefined;
  let shortest = 2 * RANGE;
  for (const point of mesh.pointsNear(position, RANGE, { keys, costs })) {
    if (distance(position, point) >= shortest) continue;
    if (allies.some((ally) => isTakenBy(ally, point)) || !isHidden(point, radius, danger)) continue;
    const length = walk(mesh, position, point, { keys, costs }) ?? Infinity;
    // Cover that is nearer to the enemy would mean running at them.
    if (length >= shortest || length > distance(danger.eye, point)) continue;
    best = point;
    shortest = length;
  }
  return best;
}
