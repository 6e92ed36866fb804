// Moves bodies, and then pushes overlapping ones apart, one after another, as in position-based dynamics (Müller and others, 2007).
import type { Body } from './body';
import { shareFloor } from './neighbours';
import { halvesOf } from './precedence';
import { AT_X, AT_Z, MOST_NEIGHBOURS, PUSH_AFTER, RADIUS, ROW, type Roster } from './roster';
import { aim, slide } from './slide';
import type { World } from './world';

/** Bodies are left alone while their distance is this part of their radii, so that a packed group comes to rest. */
const SNUG = 0.98;
/** The part of two radii from which an overlap is deep. */
const DEEP = 0.1;
/** In metres a second: how fast even the slowest body can be pushed. */
const LEAST_PUSH = 1;

/** Moves a body at its wanted velocity. */
export function integrate(world: World, body: Body): void {
  body.vx = body.wantX;
  body.vz = body.wantZ;
  if (body.vx === 0 && body.vz === 0) return;
  aim.x = body.x + body.vx * world.step;
  aim.z = body.z + body.vz * world.step;
  if (!slide(world, body)) body.strayed = true;
  world.roster.place(body);
}

/** Whether a body overlaps a neighbour as seen from above. Few do, and this tells so from the roster alone. */
export function overlaps({ rows, near }: Roster, index: number, closeCount: number): boolean {
  const x = rows[index * ROW + AT_X];
  const z = rows[index * ROW + AT_Z];
  const radius = rows[index * ROW + RADIUS];
  let found = 0;
  for (let i = 0; i < closeCount; i++) {
    const row = near[index * MOST_NEIGHBOURS + i] * ROW;
    const dx = x - rows[row + AT_X];
    const dz = z - rows[row + AT_Z];
    const room = radius + rows[row + RADIUS];
    found |= +(dx * dx + dz * dz < SNUG * SNUG * room * room);
  }
  return found !== 0;
}

/** Moves a body its share of the way out of its neighbours, and says whether it had to. */
export function separate(world: World, body: Body): boolean {
  let pushX = 0;
  let pushZ = 0;
  for (let i = 0; i < body.closeCount; i++) {
    const other = world.neighbour(body, i);
    let dx = body.x - other.x;
    let dz = body.z - other.z;
    const room = body.radius + other.radius;
    if (!other.solid || dx * dx + dz * dz >= SNUG * SNUG * room * room || (body.firm && !other.firm))
      continue;
    // It may have warped to another floor since the list was made.
    if (!shareFloor(body, other)) continue;
    const depth = room - Math.sqrt(dx * dx + dz * dz);
    if (depth > room - 1e-6) {
      // On one spot, their ids choose opposite directions.
      const bits = Math.imul(body.id + other.id, 0x9e3779b1);
      const sign = body.id < other.id ? 1 : -1;
      dx = sign * ((bits >> 24) + 0.5);
      dz = sign * (((bits << 8) >> 24) + 0.5);
    }
    // Even the one with right of way gives a little, and half in a deep overlap, or it would crush the other against a wall.
    const least = 0.5 * Math.min(1, depth / (DEEP * room));
    const share =
      other.firm && !body.firm ? 1 : Math.max(least, 0.2 + 0.3 * halvesOf(world, body.index, other.index));
    const scale = (share * depth) / Math.sqrt(dx * dx + dz * dz);
    pushX += dx * scale;
    pushZ += dz * scale;
  }
  if (pushX === 0 && pushZ === 0) return false;

  const { lastX, lastZ } = body;
  const dx = body.x + pushX - lastX;
  const dz = body.z + pushZ - lastZ;
  const part = Math.min(
    1,
    (Math.max(body.top, LEAST_PUSH) * world.step) / Math.sqrt(dx * dx + dz * dz + 1e-300),
  );
  aim.x = lastX + dx * part;
  aim.z = lastZ + dz * part;
  slide(world, body);
  world.roster.place(body);
  body.strayed = true;
  return true;
}

/** Notes whether a body is getting anywhere. */
export function noteProgress({ step }: World, body: Body): void {
  // One that queues at a gate, or has relented, is as stuck as it was.
  if (!body.walks && body.end > 0 && body.waiting === 0) return;
  const progress = (body.x - body.lastX) * body.dirX + (body.z - body.lastZ) * body.dirZ;
  const isStuck = body.walks && progress < 0.3 * body.pace * step;
  const before = body.stuck;
  body.stuck = isStuck ? before + step : Math.max(0, Math.min(1, before) - step / 2);
  // Once it starts to push it keeps on for a while, or it could push and give way by turns for ever.
  if (before <= PUSH_AFTER && body.stuck > PUSH_AFTER) body.stuck = 1.5 * PUSH_AFTER;
}
