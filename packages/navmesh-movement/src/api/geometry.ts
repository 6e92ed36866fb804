/** A point or direction in metres, with Y up. three's vectors fit. */
export interface Vec3 {
  /** Across. */
  x: number;
  /** Up. */
  y: number;
  /** Along; a heading of 0 looks toward +Z. */
  z: number;
}

/** A triangle mesh. */
export interface Triangles {
  /** The vertices as flat x, y, z. */
  positions: ArrayLike<number>;
  /** Three vertex indices for each triangle. */
  indices: ArrayLike<number>;
}
