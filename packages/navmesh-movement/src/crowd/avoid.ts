// Optimal reciprocal collision avoidance (van den Berg, Guy, Lin and Manocha, "Reciprocal n-Body Collision Avoidance", 2011).
// Each neighbour rules out a half-plane of velocities, and the agent takes the allowed one that is nearest to what it wants.
// Where nothing is allowed, this drops the farther neighbours instead of solving the paper's second program: the pushes in
// move.ts deal with what is left.
import { holdsGoalOf } from './arrival';
import type { Body } from './body';
import { HORIZON } from './neighbours';
import { halvesOf } from './precedence';
import {
  AT_X,
  AT_Z,
  FIRM,
  MOST_NEIGHBOURS,
  RADIUS,
  ROW,
  type Roster,
  SOLID,
  TOP,
  VX,
  VZ,
  WALKS,
} from './roster';
import type { World } from './world';

/** The steps for which a walker keeps to its choice: while it may touch another, and otherwise. */
const CLOSE_PERIOD = 2;
const PERIOD = 4;
/** A body stops pushing one whose distance is this part of their radii. */
const PRESSED = 0.91;
/** A body is in a throng if so many neighbours are within so many times their radii. */
const THRONG = 3;
const CLOSE = 1.6;

/** The half-planes: a velocity is allowed where its dot product with the normal is at least the bound. */
const normalX = new Float64Array(MOST_NEIGHBOURS);
const normalZ = new Float64Array(MOST_NEIGHBOURS);
const bound = new Float64Array(MOST_NEIGHBOURS);
const chosen = new Float64Array(2);

/** Changes the body's wanted velocity to one that keeps clear of its neighbours. */
export function avoid(world: World, body: Body): void {
  const { swerve, wantX, wantZ } = body;
  if (body.walks && body.solid && !world.isDue(body, body.touching ? CLOSE_PERIOD : PERIOD)) {
    if (body.hindered) {
      body.wantX = body.vx;
      body.wantZ = body.vz;
    }
    return;
  }
  body.touching = body.hindered = false;
  body.swerve = body.closeCount = 0;
  if (!body.solid) return;
  if (swerve !== 0 && body.walks) {
    // All bear to the same side, which settles meetings that are exactly head on.
    const scale = 1 / Math.sqrt(1 + swerve * swerve);
    body.wantX = (wantX - swerve * wantZ) * scale;
    body.wantZ = (wantZ + swerve * wantX) * scale;
  }
  chosen[0] = body.wantX;
  chosen[1] = body.wantZ;

  // In a throng, pushes make its velocity a poor guide to where it will be.
  const isPressed = countClose(world.roster, body) >= THRONG || body.stuck > 0 || body.waiting > 0;
  const slack = (isPressed ? PERIOD : 1) * world.step;
  const steers = !body.firm && body.order !== 'velocity';
  const { near, rows, traits } = world.roster;
  const { x, z, vx, vz, radius, top } = body;
  let count = 0;
  let ease = 1;
  for (let i = 0; i < body.nearCount; i++) {
    const index = near[body.index * MOST_NEIGHBOURS + i];
    const row = index * ROW;
    if (!(traits[index] & SOLID)) continue;
    const dx = rows[row + AT_X] - x;
    const dz = rows[row + AT_Z] - z;
    const radii = radius + rows[row + RADIUS];
    const square = dx * dx + dz * dz;
    // They may touch if their present closing, and some slack for any other move, can use up the gap before the next choice.
    const reach = radii + (top + rows[row + TOP]) * slack;
    const closing = Math.max(0, dx * (vx - rows[row + VX]) + dz * (vz - rows[row + VZ]));
    if (square - 2 * closing * PERIOD * world.step < reach * reach) {
      body.touching = true;
      body.closeCount = i + 1;
      // The harder it already presses on one ahead, the less it pushes on.
      const closeness = Math.sqrt(square) / (radii + 1e-300);
      if (dx * wantX + dz * wantZ > 0) ease = Math.min(ease, (closeness - PRESSED) / (0.96 - PRESSED));
    } else if (closing === 0 && dx * (wantX - rows[row + VX]) + dz * (wantZ - rows[row + VZ]) < 0) {
      // It draws away from this one, and wants to.
      continue;
    }
    const otherWalks = (traits[index] & WALKS) !== 0;
    if (!steers || square < 1e-12 || !(body.walks || otherWalks)) continue;
    const other = world.bodies[index];
    // A group that shares a goal gives only as far as it is pushed, and so stays close.
    if (!body.walks && holdsGoalOf(body, other)) continue;
    const halves = halvesOf(world, body.index, index);
    if (halves === 0 || (body.order === 'follow' && !otherWalks && body.target === other.id)) continue;

    addHalfPlane(rows, body.index * ROW, row, halves, count);
    if (normalX[count] * chosen[0] + normalZ[count] * chosen[1] >= bound[count]) {
      count++;
      continue;
    }
    if (!body.walks && body.wantX === 0 && body.wantZ === 0) {
      // One that stands in the way wants to leave it sideways, or it would be herded along. As a function this would run too
      // seldom to be compiled, and so allocate.
      const speed = (dz * other.dirX > dx * other.dirZ ? -0.3 : 0.3) * Math.min(other.pace, body.top);
      body.wantX = -other.dirZ * speed;
      body.wantZ = other.dirX * speed;
    }
    if (chooseOnLine(body, count)) count++;
    body.strayed = body.hindered = true;
    if (traits[index] & FIRM || (!otherWalks && other.priority > body.priority)) {
      // What will not move has to be walked round: to the right and, if that fails, to the left.
      body.swerve = (body.stuck % 6 < 3 ? 1 : -1) * Math.min(2, 0.1 + 2 * body.stuck);
    } else if (body.swerve === 0) {
      // A queue fans out to both sides, or it would drift against one wall.
      body.swerve = halves === 2 && body.id % 2 === 0 ? -0.1 : 0.1;
    }
  }
  body.hindered ||= ease < 1;
  body.wantX = chosen[0] * Math.max(0, ease);
  body.wantZ = chosen[1] * Math.max(0, ease);
}

/** Counts the close neighbours. With no branch on them, their cache misses in a large crowd overlap. */
function countClose({ near, rows, traits }: Roster, { index, nearCount, x, z, radius }: Body): number {
  let close = 0;
  for (let i = 0; i < nearCount; i++) {
    const other = near[index * MOST_NEIGHBOURS + i];
    const dx = rows[other * ROW + AT_X] - x;
    const dz = rows[other * ROW + AT_Z] - z;
    const radii = radius + rows[other * ROW + RADIUS];
    close += traits[other] & SOLID & +(dx * dx + dz * dz < CLOSE * CLOSE * radii * radii);
  }
  return close;
}

function addHalfPlane(rows: Float64Array, own: number, row: number, halves: number, line: number): void {
  const px = rows[row + AT_X] - rows[own + AT_X];
  const pz = rows[row + AT_Z] - rows[own + AT_Z];
  const vx = rows[own + VX] - rows[row + VX];
  const vz = rows[own + VZ] - rows[row + VZ];
  const square = px * px + pz * pz;
  let radius = rows[own + RADIUS] + rows[row + RADIUS];
  // Bodies that overlap count as just touching: they may not come closer.
  if (radius * radius > 0.998 * square) radius = 0.999 * Math.sqrt(square);

  // The velocities that collide form a cone with a round tip. Find the shortest way out of it, and its direction.
  const wx = vx - px * (1 / HORIZON);
  const wz = vz - pz * (1 / HORIZON);
  const toward = wx * px + wz * pz;
  const tipSquare = wx * wx + wz * wz;
  let nx: number;
  let nz: number;
  let depth: number;
  if (toward < 0 && toward * toward > radius * radius * tipSquare) {
    const fromTip = Math.sqrt(tipSquare);
    nx = wx / fromTip;
    nz = wz / fromTip;
    depth = radius * (1 / HORIZON) - fromTip;
  } else {
    const tangent = (px * wz - pz * wx > 0 ? 1 : -1) * Math.sqrt(square - radius * radius);
    nx = (-px * radius - pz * tangent) / square;
    nz = (px * tangent - pz * radius) / square;
    depth = -(vx * nx + vz * nz);
  }
  normalX[line] = nx;
  normalZ[line] = nz;
  bound[line] = rows[own + VX] * nx + rows[own + VZ] * nz + 0.5 * halves * depth;
}

/** Chooses the best velocity on a half-plane's edge that the top speed and the earlier ones allow, if there is any. */
function chooseOnLine(body: Body, line: number): boolean {
  const nx = normalX[line];
  const nz = normalZ[line];
  const offset = Math.min(bound[line], body.top);
  let most = Math.sqrt(Math.max(0, body.top * body.top - offset * offset));
  let least = -most;
  for (let i = 0; i < line; i++) {
    const slope = normalZ[i] * nx - normalX[i] * nz;
    const lack = bound[i] - offset * (normalX[i] * nx + normalZ[i] * nz);
    if (slope > 1e-9) least = Math.max(least, lack / slope);
    else if (slope < -1e-9) most = Math.min(most, lack / slope);
    else if (lack > 0) return false;
  }
  if (least > most) return false;
  const along = Math.max(least, Math.min(most, body.wantZ * nx - body.wantX * nz));
  chosen[0] = offset * nx - along * nz;
  chosen[1] = offset * nz + along * nx;
  return true;
}
