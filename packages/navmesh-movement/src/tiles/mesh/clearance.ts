// What a body's radius keeps its middle from, round a block of tiles. That is the block with round corners, and each corner is cut as a
// few flat facets that touch its arc. All numbers are in tiles.
import { lengthOf } from '../../mesh/topology';

/** Walls that leave a gap of no more than this touch. */
export const TOUCH = 1e-9;

/** A straight stretch of an outline, and the unit vector that points out of it. */
export interface Stretch {
  x: number;
  z: number;
  toX: number;
  toZ: number;
  outX: number;
  outZ: number;
}

type Normal = readonly [x: number, z: number];

/** The facets for one radius. */
export class Clearance {
  readonly radius: number;
  /** How many tiles away one can still cover a point of another. */
  readonly reach: number;
  /** Of the corner toward +X and +Z, from its side that faces +X to that which faces +Z. */
  readonly normals: Normal[] = [
    [1, 0],
    [Math.SQRT1_2, Math.SQRT1_2],
    [0, 1],
  ];
  /** Where each of those meets the next, from the tile's corner. */
  readonly corners: Normal[];
  /** The results of {@link cut}, as shares of a stretch. */
  enters = 0.5;
  leaves = 0.5;

  /** A facet faces each gap between two tiles' corners that the others would close, so a body gets through wherever it fits. */
  constructor(radius: number) {
    this.radius = radius;
    this.reach = Math.floor(radius + TOUCH) + 1;
    const { normals } = this;
    for (let x = 2; x <= 2 * radius; x++) {
      for (let z = x - 1; z > 0; z--) {
        const gap = lengthOf(x, z);
        if (gap > 2 * radius + TOUCH && this.covers(x / 2, z / 2))
          normals.push([x / gap, z / gap], [z / gap, x / gap]);
      }
    }
    normals.sort((a, b) => a[1] - b[1]);
    this.corners = normals.slice(1).map(([x, z], i) => {
      const [beforeX, beforeZ] = normals[i];
      const scale = radius / (1 + x * beforeX + z * beforeZ);
      return [i === 0 ? radius : (x + beforeX) * scale, x === 0 ? radius : (z + beforeZ) * scale];
    });
  }

  /** Whether it holds a point that is so far from a tile along each axis. */
  covers(awayX: number, awayZ: number): boolean {
    const { normals } = this;
    for (let i = 0; i < normals.length; i++)
      if (normals[i][0] * awayX + normals[i][1] * awayZ > this.radius + TOUCH) return false;
    return true;
  }

  /** Returns whether the clearance of the tiles from `left` to below `right` in a row covers any of a stretch, and notes how much. */
  cut({ x, z, toX, toZ, outX, outZ }: Stretch, left: number, right: number, row: number): boolean {
    const { normals, radius } = this;
    let enters = 0;
    let leaves = 1;
    for (let quadrant = 0; quadrant < 4; quadrant++) {
      const signX = quadrant & 1 ? -1 : 1;
      const signZ = quadrant & 2 ? -1 : 1;
      const awayX = x - (signX > 0 ? right : left);
      const awayZ = z - (signZ > 0 ? row + 1 : row);
      for (let i = 0; i < normals.length; i++) {
        const normalX = signX * normals[i][0];
        const normalZ = signZ * normals[i][1];
        const outside = normalX * awayX + normalZ * awayZ - radius;
        const rise = normalX * (toX - x) + normalZ * (toZ - z);
        if (rise > TOUCH) leaves = Math.min(leaves, -outside / rise);
        else if (rise < -TOUCH) enters = Math.max(enters, -outside / rise);
        // A stretch that lies along a facet is covered if the two face each other.
        else if (outside + TOUCH * (normalX * outX + normalZ * outZ) > 0) return false;
      }
      if (enters >= leaves) return false;
    }
    this.enters = enters;
    this.leaves = leaves;
    return true;
  }
}
