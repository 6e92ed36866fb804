/** The tiles from one column and row to another, those included. */
export interface TileBox {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/**
 * The tiles of a box that pass a test and are nearest to a place, which is a column and a row that need not be whole. It looks in
 * rings about the place, so the work grows with the distance and not with the box.
 *
 * @param width - Of the grid. The test takes a tile's index, and the results are indices.
 */
export function findNearest(
  { left, top, right, bottom }: TileBox,
  width: number,
  x: number,
  z: number,
  passes: (index: number) => boolean,
): number[] {
  const column = Math.min(Math.max(Math.round(x), left), right);
  const row = Math.min(Math.max(Math.round(z), top), bottom);
  const lastRing = Math.max(column - left, right - column, row - top, bottom - row);
  // No tile is nearer than the box is, and those of a ring are so much farther along one axis.
  const outsideX = Math.max(left - x, 0, x - right);
  const outsideZ = Math.max(top - z, 0, z - bottom);
  const outside = outsideX * outsideX + outsideZ * outsideZ;
  let nearest: number[] = [];
  let least = Infinity;
  for (let ring = 0; ring <= lastRing && outside + (ring - 1) * ring <= least; ring++) {
    for (let r = Math.max(row - ring, top); r <= Math.min(row + ring, bottom); r++) {
      const isWhole = Math.abs(r - row) === ring;
      const last = Math.min(column + ring, right);
      for (
        let c = isWhole ? Math.max(column - ring, left) : column - ring;
        c <= last;
        c += isWhole ? 1 : 2 * ring
      ) {
        const squared = (c - x) * (c - x) + (r - z) * (r - z);
        if (c < left || squared > least || !passes(r * width + c)) continue;
        if (squared < least) nearest = [];
        least = squared;
        nearest.push(r * width + c);
      }
    }
  }
  return nearest;
}
