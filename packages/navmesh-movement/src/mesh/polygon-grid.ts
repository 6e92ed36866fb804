import type { Vec3 } from '../api/geometry';
import { type Box, closestInPolygon, contains } from './polygon-math';
import type { Surface } from './surface';
import { Spot, type Topology } from './topology';

/** In square metres. A point on the edge of a closed gate must count as outside, or it could walk through. */
export const CLOSED_PENALTY = 1e-12;
/** In metres. A polygon that only touches a cell belongs to it, whatever the rounding. */
const SLACK = 1e-7;
const CELLS_PER_POLYGON = 4;

/** Finds the nearest polygon, through a grid of the polygons that touch each cell. */
export class PolygonGrid {
  /** Of the box about all polygons, as seen from above. */
  readonly area: number;
  readonly #surface: Surface;
  readonly #left: number;
  readonly #top: number;
  readonly #size: number;
  readonly #columns: number;
  readonly #rows: number;
  /** Cell `i` holds `#polygons` from `#starts[i]` to below `#starts[i + 1]`. */
  readonly #starts: Int32Array;
  readonly #polygons: Int32Array;
  /** By polygon: the least and greatest x, y and z. The true ground of a baked mesh may be at any height. */
  readonly #bounds: Float64Array;
  readonly #lowest: number;
  readonly #highest: number;
  readonly #candidate = new Spot();
  /** The point being located, with the nearest polygon so far and its squared distance. */
  readonly #query = new Spot();
  #best = 0.5;

  constructor(surface: Surface) {
    const { topology } = surface;
    const [[left, right], [top, bottom]] = [extent(topology.x), extent(topology.z)];
    const [width, depth, wanted] = [right - left, bottom - top, topology.count * CELLS_PER_POLYGON];
    this.#surface = surface;
    this.area = width * depth;
    this.#left = left;
    this.#top = top;
    this.#size = Math.max(Math.sqrt((width * depth) / wanted), (width + depth) / wanted);
    this.#columns = Math.floor(width / this.#size) + 1;
    this.#rows = Math.floor(depth / this.#size) + 1;
    const heights = (values: Float64Array): number[] =>
      surface.ground ? [-Infinity, Infinity] : extent(values);
    [this.#lowest, this.#highest] = heights(topology.y);
    this.#bounds = new Float64Array(topology.count * 6);
    for (let polygon = 0; polygon < topology.count; polygon++) {
      const [x, y, z] = [topology.x, topology.y, topology.z].map((axis) =>
        axis.subarray(topology.start[polygon], topology.start[polygon + 1]),
      );
      this.#bounds.set([...extent(x), ...heights(y), ...extent(z)], polygon * 6);
    }
    const cells = Array.from({ length: this.#columns * this.#rows }, (): number[] => []);
    for (let polygon = 0; polygon < topology.count; polygon++) this.#insert(topology, polygon, cells);
    this.#starts = new Int32Array(cells.length + 1);
    for (let i = 0; i < cells.length; i++) this.#starts[i + 1] = this.#starts[i] + cells[i].length;
    this.#polygons = new Int32Array(this.#starts[cells.length]);
    for (let i = 0, at = 0; i < cells.length; i++)
      for (const polygon of cells[i]) this.#polygons[at++] = polygon;
  }

  /** See {@link Surface.locate}. It tries the polygons under the point, then rings of cells, until no farther one can be nearer. */
  locate(point: Vec3, within: number, out: Spot): number {
    const { x, y, z } = point;
    const query = this.#query;
    const size = this.#size;
    const column = this.#column(x);
    const row = this.#row(z);
    query.x = x;
    query.y = y;
    query.z = z;
    query.polygon = -1;
    this.#best = within * within + 2 * CLOSED_PENALTY;
    this.#tryCell(row * this.#columns + column, true, out);

    const u = x - this.#left - column * size;
    const v = z - this.#top - row * size;
    const toBorder = Math.max(Math.min(u, size - u, v, size - v), 0);
    const above = outside(y, this.#lowest, this.#highest);
    const lastRing = Math.max(column, row, this.#columns - column, this.#rows - row);
    for (
      let ring = 0, searched = 0;
      ring <= lastRing && searched * searched + above * above < this.#best;
      ring++
    ) {
      for (let r = Math.max(row - ring, 0); r <= row + ring && r < this.#rows; r++) {
        const stride = r === row - ring || r === row + ring ? 1 : 2 * ring;
        const dz = outside(v, (r - row) * size, (r - row + 1) * size);
        for (let c = column - ring; c <= column + ring && c < this.#columns; c += stride) {
          const dx = outside(u, (c - column) * size, (c - column + 1) * size);
          if (c >= 0 && dx * dx + dz * dz + above * above < this.#best)
            this.#tryCell(r * this.#columns + c, false, out);
        }
      }
      searched = toBorder + ring * size;
    }
    return query.polygon < 0 ? Infinity : Math.sqrt(this.#best);
  }

  /** Adds to `out` the polygons whose boxes meet a box, some of them more than once. Returns whether the box spans the grid. */
  collect({ minX, minZ, maxX, maxZ }: Box, out: number[]): boolean {
    const bounds = this.#bounds;
    const left = this.#column(minX);
    const right = this.#column(maxX);
    const top = this.#row(minZ);
    const bottom = this.#row(maxZ);
    for (let row = top * this.#columns; row <= bottom * this.#columns; row += this.#columns) {
      for (let i = this.#starts[row + left]; i < this.#starts[row + right + 1]; i++) {
        const at = this.#polygons[i] * 6;
        if (bounds[at] <= maxX && bounds[at + 1] >= minX && bounds[at + 4] <= maxZ && bounds[at + 5] >= minZ)
          out.push(this.#polygons[i]);
      }
    }
    const size = this.#size;
    const spansX = minX <= this.#left && maxX >= this.#left + this.#columns * size;
    return spansX && minZ <= this.#top && maxZ >= this.#top + this.#rows * size;
  }

  #tryCell(cell: number, onlyUnder: boolean, out: Spot): void {
    const surface = this.#surface;
    const query = this.#query;
    const candidate = this.#candidate;
    const bounds = this.#bounds;
    const { x, y, z } = query;
    for (let i = this.#starts[cell]; i < this.#starts[cell + 1]; i++) {
      const polygon = this.#polygons[i];
      const at = polygon * 6;
      const dx = outside(x, bounds[at], bounds[at + 1]);
      const dy = outside(y, bounds[at + 2], bounds[at + 3]);
      const dz = outside(z, bounds[at + 4], bounds[at + 5]);
      if (dx * dx + dy * dy + dz * dz >= this.#best || polygon === query.polygon) continue;
      if (onlyUnder) {
        if (dx + dz > 0 || !contains(surface.topology, polygon, x, z)) continue;
        candidate.copy(query).polygon = polygon;
      } else closestInPolygon(surface.topology, polygon, x, z, candidate);
      let squared = (candidate.x - x) * (candidate.x - x) + (candidate.z - z) * (candidate.z - z);
      if (squared + dy * dy >= this.#best) continue;
      const isLevel = bounds[at + 2] === bounds[at + 3];
      candidate.y = isLevel ? bounds[at + 2] : surface.heightAt(polygon, candidate.x, candidate.z);
      squared += (candidate.y - y) * (candidate.y - y) + surface.depthInClosed(polygon) * CLOSED_PENALTY;
      if (squared >= this.#best) continue;
      this.#best = squared;
      query.polygon = out.copy(candidate).polygon;
    }
  }

  #column(x: number): number {
    return Math.min(Math.max(Math.floor((x - this.#left) / this.#size), 0), this.#columns - 1) | 0;
  }

  #row(z: number): number {
    return Math.min(Math.max(Math.floor((z - this.#top) / this.#size), 0), this.#rows - 1) | 0;
  }

  #insert({ start, next, x, z }: Topology, polygon: number, cells: number[][]): void {
    const [first, end] = [start[polygon], start[polygon + 1]];
    const [top, bottom] = this.#bounds.subarray(polygon * 6 + 4);
    for (let row = this.#row(top); row <= this.#row(bottom); row++) {
      // The polygon's reach within this row is that of its edges, cut to the row.
      const [near, far] = [this.#top + row * this.#size - SLACK, this.#top + (row + 1) * this.#size + SLACK];
      let [left, right] = [Infinity, -Infinity];
      for (let a = first; a < end; a++) {
        const b = next[a];
        if (Math.max(z[a], z[b]) < near || Math.min(z[a], z[b]) > far) continue;
        for (const corner of [a, b]) {
          const cut = Math.min(Math.max(z[corner], near), far);
          const at = cut === z[corner] ? x[corner] : x[a] + ((x[b] - x[a]) * (cut - z[a])) / (z[b] - z[a]);
          [left, right] = [Math.min(left, at), Math.max(right, at)];
        }
      }
      for (let column = this.#column(left - SLACK); column <= this.#column(right + SLACK); column++)
        cells[row * this.#columns + column].push(polygon);
    }
  }
}

/** How far a value lies outside a range. */
function outside(value: number, least: number, greatest: number): number {
  if (value < least) return least - value;
  return value > greatest ? value - greatest : 0;
}

/** The least and the greatest value. */
function extent(values: Float64Array): [number, number] {
  return [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))];
}
