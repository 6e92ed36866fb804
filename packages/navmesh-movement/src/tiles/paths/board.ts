// The tiles that one kind of walker may enter, laid out for searches. A frame of walls lies round them, so no step needs a test for the
// edge. A tile's number here is called its cell.
import type { Grid } from '../grid';

/** The first bit that is set after one. */
export function nextBit(bits: Int32Array, after: number): number {
  let word = (after + 1) >> 5;
  let rest = bits[word] & (-1 << ((after + 1) & 31));
  while (rest === 0) rest = bits[++word];
  return (word << 5) + 31 - Math.clz32(rest & -rest);
}

/** The last bit that is set before one. */
export function previousBit(bits: Int32Array, before: number): number {
  let word = (before - 1) >> 5;
  let rest = bits[word] & (-1 >>> (31 - ((before - 1) & 31)));
  while (rest === 0) rest = bits[--word];
  return (word << 5) + 31 - Math.clz32(rest);
}

function setBit(bits: Int32Array, bit: number, value: number): void {
  bits[bit >> 5] = (bits[bit >> 5] & ~(1 << (bit & 31))) | (value << (bit & 31));
}

export class Board {
  /** The cells in a row, and in a column. Cell `z * pitch + x` is the tile in column `x - 1` and row `z - 1`. */
  readonly pitch: number;
  readonly depth: number;
  /** By cell: 1 if it may be entered. */
  readonly open: Uint8Array;
  /**
   * By direction, a bit for each cell at which a straight run that way stops: a wall, or the first cell past a wall at its side. East
   * and west are by cell. South and north are column by column, at `x * depth + z`.
   */
  readonly east: Int32Array;
  readonly west: Int32Array;
  readonly south: Int32Array;
  readonly north: Int32Array;

  /** @param isForbidden - By the grid's number for an area: 1 if it counts as a wall. */
  constructor({ width, height, blocked, areas }: Grid, isForbidden: Uint8Array) {
    const [pitch, depth] = [width + 2, height + 2];
    const open = new Uint8Array(pitch * depth);
    const [byRows, byColumns] = [0, 0].map(() => new Int32Array((open.length >> 5) + 1));
    for (let z = 0; z < height; z++) {
      for (let index = z * width, cell = (z + 1) * pitch + 1; index < (z + 1) * width; index++)
        open[cell++] = (blocked[index] | isForbidden[areas[index]]) ^ 1;
    }
    // Most runs stop at a wall. The others stop beside a corner, of whose four cells no straight line parts two and two.
    const corners: number[] = [];
    for (let z = 0, cell = 0; z < depth; z++) {
      for (let x = 0, bit = z; x < pitch; x++, cell++, bit += depth) {
        if (open[cell] === 0) {
          byRows[cell >> 5] |= 1 << (cell & 31);
          byColumns[bit >> 5] |= 1 << (bit & 31);
        }
        if (x > 0 && z > 0 && open[cell] - open[cell - 1] !== open[cell - pitch] - open[cell - pitch - 1])
          corners.push(cell);
      }
    }
    this.pitch = pitch;
    this.depth = depth;
    this.open = open;
    [this.east, this.west, this.south, this.north] = [byRows, byRows.slice(), byColumns, byColumns.slice()];
    for (const corner of corners) {
      for (let i = 0; i < 4; i++) {
        const cell = corner - (i & 1) - (i >> 1) * pitch;
        if (open[cell] === 1) this.markStops(cell % pitch, (cell / pitch) | 0);
      }
    }
  }

  /** The cell of one of the grid's tiles. */
  cellOf(index: number): number {
    return index + 2 * Math.floor(index / (this.pitch - 2)) + this.pitch + 1;
  }

  /** The other way round. */
  indexOf(cell: number): number {
    return cell - 2 * Math.floor(cell / this.pitch) - this.pitch + 1;
  }

  set(cell: number, isOpen: boolean): void {
    const { pitch, depth } = this;
    const [column, row] = [cell % pitch, Math.floor(cell / pitch)];
    this.open[cell] = +isOpen;
    for (let z = Math.max(row - 1, 1); z <= Math.min(row + 1, depth - 2); z++)
      for (let x = Math.max(column - 1, 1); x <= Math.min(column + 1, pitch - 2); x++) this.markStops(x, z);
  }

  /** Has runs from all sides stop at a cell, until {@link markStops} is called for it. */
  markGoal(x: number, z: number): void {
    for (const bits of [this.east, this.west]) setBit(bits, z * this.pitch + x, 1);
    for (const bits of [this.south, this.north]) setBit(bits, x * this.depth + z, 1);
  }

  markStops(x: number, z: number): void {
    const { open, pitch } = this;
    const cell = z * pitch + x;
    const wall = open[cell] ^ 1;
    const up = open[cell - pitch];
    const down = open[cell + pitch];
    const left = open[cell - 1];
    const right = open[cell + 1];
    const upLeft = ~open[cell - pitch - 1];
    const upRight = ~open[cell - pitch + 1];
    const downLeft = ~open[cell + pitch - 1];
    const downRight = ~open[cell + pitch + 1];
    setBit(this.east, cell, wall | (up & upLeft) | (down & downLeft));
    setBit(this.west, cell, wall | (up & upRight) | (down & downRight));
    setBit(this.south, x * this.depth + z, wall | (left & upLeft) | (right & upRight));
    setBit(this.north, x * this.depth + z, wall | (left & downLeft) | (right & downRight));
  }

  /** Whether one may step from a cell. A diagonal step needs both cells beside it. */
  canStep(cell: number, dx: number, dz: number): boolean {
    const { open, pitch } = this;
    return (open[cell + dx] & open[cell + dz * pitch] & open[cell + dx + dz * pitch]) === 1;
  }
}
