import { type Crowd, type NavMesh, pointAlong, type Vec3 } from '@tickwork/navmesh-movement';
import { distance } from './distance';

/** Metres: from each member to the next along the trail, to either side of it, and between its points. */
const [GAP, SIDE, STRIDE] = [1.1, 1, 0.5];
/** The leader's speed, in metres a second. */
const PACE = 3;

/** Plain data, so that a squad is its own save. */
export interface Squad {
  /** Agents' ids. The first leads, so give that one the orders. */
  ids: number[];
  /** Where the leader has been, the latest first. */
  trail: Vec3[];
}

/** Keeps a squad in a staggered column on its leader's trail. */
export function updateSquad(squad: Squad, mesh: NavMesh, crowd: Crowd): void {
  const agents = squad.ids.flatMap((id) => crowd.get(id) ?? []);
  const [leader, ...members] = agents;
  const hasLost = agents.length < squad.ids.length;
  squad.ids = agents.map(({ id }) => id);
  if (!leader || (leader.status !== 'moving' && !hasLost)) return;

  leader.speed = PACE;
  leader.priority = 1; // so that the others make way when it turns back in a corridor
  if (squad.trail.length === 0 || distance(squad.trail[0], leader.position) > STRIDE)
    squad.trail = [{ ...leader.position }, ...squad.trail.slice(0, (agents.length * GAP) / STRIDE)];
  const trail = [leader.position, ...squad.trail];

  for (const [index, member] of members.entries()) {
    const [ahead, place] = [index, index + 1].map((gaps) => pointAlong(trail, gaps * GAP));
    const side = (index % 2 === 0 ? SIDE : -SIDE) / GAP;
    const aside = { x: place.x - (ahead.z - place.z) * side, y: 0, z: place.z + (ahead.x - place.x) * side };
    // The ray stops at a wall, so the column narrows to a file in a doorway.
    const ray = mesh.raycast(place, aside);
    member.speed = PACE * 1.3; // to catch up
    member.moveTo(ray.status === 'off-mesh' ? place : ray.point);
  }
}
