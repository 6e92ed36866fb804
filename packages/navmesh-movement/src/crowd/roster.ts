// What bodies read of each other, in tables by their index. Neighbours lie anywhere in memory, and in a crowd of thousands each visit
// to one would wait on several cache misses. The tables are small enough to stay near.
import type { Body } from './body';

/** The most neighbours that an agent takes notice of. Six is as many as can touch it. */
export const MOST_NEIGHBOURS = 6;
/** The seconds of getting nowhere after which an agent starts to push. */
export const PUSH_AFTER = 0.2;

// The fields of a row, each a copy of the body's.
export const AT_X = 0;
export const AT_Z = 1;
export const RADIUS = 2;
export const TOP = 3;
export const VX = 4;
export const VZ = 5;
export const DIR_X = 6;
export const DIR_Z = 7;
/** The number of fields. */
export const ROW = 8;

// The bits of a body's traits.
export const SOLID = 1;
export const WALKS = 2;
export const FIRM = 4;
/** It is on its way along a route. */
export const TRAVELS = 8;
/** It has been stuck for long enough to push. */
export const PUSHES = 16;
/** It has had a claim in this step. */
export const CLAIMS = 32;

export class Roster {
  rows = new Float64Array(0);
  traits = new Uint8Array(0);
  /** The priority of one who walks a route, and NaN for any other. So equal ranks mean that neither goes first for what it is. */
  ranks = new Float64Array(0);
  /** The indices of each body's neighbours, nearest first, in {@link MOST_NEIGHBOURS} places. Only this outlasts a step. */
  near = new Int32Array(0);

  /** Makes room for so many bodies. */
  fit(count: number): void {
    if (count <= this.ranks.length) return;
    const { near } = this;
    const size = 2 * count;
    this.rows = new Float64Array(size * ROW);
    this.traits = new Uint8Array(size);
    this.ranks = new Float64Array(size);
    this.near = new Int32Array(size * MOST_NEIGHBOURS);
    this.near.set(near);
  }

  /** Enters a body as it now is. */
  note(body: Body): void {
    const { rows } = this;
    const { index, walks, firm } = body;
    const row = index * ROW;
    rows[row + AT_X] = body.x;
    rows[row + AT_Z] = body.z;
    rows[row + RADIUS] = body.radius;
    rows[row + TOP] = body.top;
    rows[row + VX] = body.vx;
    rows[row + VZ] = body.vz;
    rows[row + DIR_X] = body.dirX;
    rows[row + DIR_Z] = body.dirZ;
    this.traits[index] =
      (body.solid ? SOLID : 0) |
      (walks ? WALKS : 0) |
      (firm ? FIRM : 0) |
      (body.end > 0 && body.status === 'moving' && !firm ? TRAVELS : 0) |
      (body.stuck >= PUSH_AFTER ? PUSHES : 0) |
      (body.claim > 0 ? CLAIMS : 0);
    this.ranks[index] = walks && body.order !== 'velocity' ? body.priority : Number.NaN;
  }

  /** Enters where a body has moved to. */
  place(body: Body): void {
    this.rows[body.index * ROW + AT_X] = body.x;
    this.rows[body.index * ROW + AT_Z] = body.z;
  }
}
