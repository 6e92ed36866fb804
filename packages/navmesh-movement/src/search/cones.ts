import type { Topology } from '../mesh/topology';

// The fields of a cone. Its sides are directions from one point to another, so rounding never builds up along a search.
/** The point that the cone spreads from: the last turn of the path so far. */
export const ROOT = 0;
/** The edge, in the polygon that the cone is entering, through which it enters. */
export const EDGE = 1;
/** The cone that it came from, or -1. */
export const PARENT = 2;
/** Where the direction of its right side starts; or ALL_ROUND. */
export const RIGHT_FROM = 3;
/** Where that direction ends. With ALL_ROUND, the turn before the root, since one step can take two. */
export const RIGHT_TO = 4;
/** Where the direction of its left side starts. */
export const LEFT_FROM = 5;
/** Where that direction ends. */
export const LEFT_TO = 6;
/** The number of fields. A cone is known by the offset of its first. */
export const STRIDE = 8;

/** Marks a cone whose root lies on its polygon, and so sees all of it. */
export const ALL_ROUND = -1;

/** The nodes of one any-angle search, and the points that they refer to: the mesh's vertices, then the start and the goal. */
export class Cones {
  readonly x: Float64Array;
  readonly z: Float64Array;
  readonly start: number;
  readonly goal: number;
  fields = new Int32Array(256 * STRIDE);
  /** By cone / STRIDE: the length of the path to its root. */
  lengths = new Float64Array(256);
  /** The offset of the next cone. */
  end = 0;

  constructor({ x, z, vertex, juts }: Topology) {
    this.start = juts.length;
    this.goal = juts.length + 1;
    this.x = new Float64Array(juts.length + 2);
    this.z = new Float64Array(juts.length + 2);
    for (const [corner, v] of vertex.entries()) {
      this.x[v] = x[corner];
      this.z[v] = z[corner];
    }
  }

  /** Adds a cone, and returns it. The caller sets its length. */
  add(
    root: number,
    edge: number,
    parent: number,
    rightFrom: number,
    rightTo: number,
    leftFrom: number,
    leftTo: number,
  ): number {
    const cone = this.end;
    if (cone === this.fields.length) this.#grow();
    const { fields } = this;
    fields[cone + ROOT] = root;
    fields[cone + EDGE] = edge;
    fields[cone + PARENT] = parent;
    fields[cone + RIGHT_FROM] = rightFrom;
    fields[cone + RIGHT_TO] = rightTo;
    fields[cone + LEFT_FROM] = leftFrom;
    fields[cone + LEFT_TO] = leftTo;
    this.end += STRIDE;
    return cone;
  }

  #grow(): void {
    const { fields, lengths } = this;
    this.fields = new Int32Array(fields.length * 2);
    this.lengths = new Float64Array(lengths.length * 2);
    this.fields.set(fields);
    this.lengths.set(lengths);
  }
}
