// Moves bodies, and then pushes overlapping ones apart, one after another, as in position-based dynamics (Müller and others, 2007).
import { lengthOf } from '../mesh/topology';
import type { Body } from './body';
import { halvesOf } from './precedence';
import { aim, slide } from './slide';
import type { World } from './world';

/** Bodies are left alone while their distance is this part of their radii, so that a packed group comes to rest. */
const SNUG = 0.98;
/** In metres a second: how fast even the slowest body can be pushed. */
const LEAST_PUSH = 1;

/** Moves a body at its wanted velocity. */
export function integrate(world: World, body: Body): void {
  body.vx = body.wantX;
  body.vz = body.wantZ;
  if (body.vx === 0 && body.vz === 0) return;
  aim.x = body.x + body.vx * world.step;
  aim.z = body.z + body.vz * world.step;
  if (!slide(world.surface, body)) body.strayed = true;
}

/** Moves a body its share of the way out of its neighbours. */
export function separate(world: World, body: Body): void {
  let pushX = 0;
  let pushZ = 0;
  for (let i = 0; i < body.nearCount; i++) {
    const other = body.near[i];
    let dx = body.x - other.x;
    let dz = body.z - other.z;
    const room = body.radius + other.radius;
    if (!other.solid || dx * dx + dz * dz >= SNUG * SNUG * room * room || (body.firm && !other.firm))
      continue;
    const depth = room - lengthOf(dx, dz);
    if (depth > room - 1e-6) {
      // On one spot, their ids choose opposite directions.
      const bits = Math.imul(body.id + other.id, 0x9e3779b1);
      const sign = body.id < other.id ? 1 : -1;
      dx = sign * ((bits >> 24) + 0.5);
      dz = sign * (((bits << 8) >> 24) + 0.5);
    }
    // Even the one with right of way gives a little, or it would press the other into a wall.
    const share = other.firm && !body.firm ? 1 : 0.2 + 0.3 * halvesOf(body, other);
    const scale = (share * depth) / lengthOf(dx, dz);
    pushX += dx * scale;
    pushZ += dz * scale;
  }
  if (pushX === 0 && pushZ === 0) return;

  const { last } = body;
  const dx = body.x + pushX - last.x;
  const dz = body.z + pushZ - last.z;
  const part = Math.min(1, (Math.max(body.top, LEAST_PUSH) * world.step) / (lengthOf(dx, dz) + 1e-300));
  aim.x = last.x + dx * part;
  aim.z = last.z + dz * part;
  slide(world.surface, body);
  body.strayed = true;
}

/** Puts a body that has moved on the ground, and notes whether it is getting anywhere. */
export function finishMove(world: World, body: Body): void {
  const { step } = world;
  const dx = body.x - body.last.x;
  const dz = body.z - body.last.z;
  if (dx !== 0 || dz !== 0) body.y = world.surface.heightAt(body.polygon, body.x, body.z);
  if (body.status === 'blocked') return;
  const isStuck = body.walks && dx * body.dirX + dz * body.dirZ < 0.3 * body.pace * step;
  body.stuck = isStuck ? body.stuck + step : Math.max(0, Math.min(1, body.stuck) - step / 2);
}
