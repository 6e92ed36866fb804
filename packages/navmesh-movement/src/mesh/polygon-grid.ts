import type { Vec3 } from '../api/geometry';
import { closestInPolygon } from './polygon-math';
import type { Surface } from './surface';
import { Spot, type Topology } from './topology';

/** In square metres. A point on the edge of a closed gate must count as outside, or it could walk through. */
const CLOSED_PENALTY = 1e-12;
const CELLS_PER_POLYGON = 4;

/** Finds the nearest polygon, through a grid of the polygons that touch each cell. */
export class PolygonGrid {
  readonly #surface: Surface;
  readonly #left: number;
  readonly #top: number;
  readonly #size: number;
  readonly #columns: number;
  readonly #rows: number;
  /** Cell `i` holds `#polygons` from `#starts[i]` to below `#starts[i + 1]`. */
  readonly #starts: Int32Array;
  readonly #polygons: Int32Array;
  readonly #candidate = new Spot();

  constructor(surface: Surface) {
    const { topology } = surface;
    const [[left, right], [top, bottom]] = [extent(topology.x), extent(topology.z)];
    const [width, depth, wanted] = [right - left, bottom - top, topology.count * CELLS_PER_POLYGON];
    this.#surface = surface;
    this.#left = left;
    this.#top = top;
    this.#size = Math.max(Math.sqrt((width * depth) / wanted), (width + depth) / wanted);
    this.#columns = Math.floor(width / this.#size) + 1;
    this.#rows = Math.floor(depth / this.#size) + 1;
    const cells = Array.from({ length: this.#columns * this.#rows }, (): number[] => []);
    for (let polygon = 0; polygon < topology.count; polygon++) this.#insert(topology, polygon, cells);
    let total = 0;
    this.#starts = Int32Array.from([[], ...cells], (cell) => (total += cell.length));
    this.#polygons = Int32Array.from(cells.flat());
  }

  /** See {@link Surface.locate}. It searches rings of cells outward, until no farther ring can hold a nearer point. */
  locate(point: Vec3, within: number, out: Spot): number {
    const { x, y, z } = point;
    const surface = this.#surface;
    const candidate = this.#candidate;
    const size = this.#size;
    const column = this.#column(x);
    const row = this.#row(z);
    const u = x - this.#left - column * size;
    const v = z - this.#top - row * size;
    const toBorder = Math.max(Math.min(u, size - u, v, size - v), 0);
    const lastRing = Math.max(column, row, this.#columns - column, this.#rows - row);
    let best = within * within + 2 * CLOSED_PENALTY;
    let found = false;
    for (let ring = 0; ring <= lastRing; ring++) {
      for (let r = Math.max(row - ring, 0); r <= row + ring && r < this.#rows; r++) {
        const stride = r === row - ring || r === row + ring ? 1 : 2 * ring;
        for (let c = column - ring; c <= column + ring && c < this.#columns; c += stride) {
          if (c < 0) continue;
          const cell = r * this.#columns + c;
          for (let i = this.#starts[cell]; i < this.#starts[cell + 1]; i++) {
            const polygon = this.#polygons[i];
            closestInPolygon(surface.topology, polygon, x, z, candidate);
            let squared = (candidate.x - x) * (candidate.x - x) + (candidate.z - z) * (candidate.z - z);
            if (squared >= best) continue;
            candidate.y = surface.heightAt(polygon, candidate.x, candidate.z);
            squared +=
              (candidate.y - y) * (candidate.y - y) +
              (surface.bars(surface.gateOf[polygon], -1) ? CLOSED_PENALTY : 0);
            if (squared >= best) continue;
            best = squared;
            found = true;
            out.copy(candidate);
          }
        }
      }
      const searched = toBorder + ring * size;
      if (searched * searched >= best) break;
    }
    return found ? Math.sqrt(best) : Infinity;
  }

  #column(x: number): number {
    return Math.min(Math.max(Math.floor((x - this.#left) / this.#size), 0), this.#columns - 1) | 0;
  }

  #row(z: number): number {
    return Math.min(Math.max(Math.floor((z - this.#top) / this.#size), 0), this.#rows - 1) | 0;
  }

  #insert({ start, next, x, z }: Topology, polygon: number, cells: number[][]): void {
    const [first, end, half] = [start[polygon], start[polygon + 1], this.#size * 0.500001];
    const [[left, right], [top, bottom]] = [extent(x.subarray(first, end)), extent(z.subarray(first, end))];
    for (let row = this.#row(top); row <= this.#row(bottom); row++) {
      for (let column = this.#column(left); column <= this.#column(right); column++) {
        const [cx, cz] = [this.#left + (column + 0.5) * this.#size, this.#top + (row + 0.5) * this.#size];
        let touches = true;
        for (let c = first; c < end && touches; c++) {
          const [ex, ez] = [x[next[c]] - x[c], z[next[c]] - z[c]];
          touches = ex * (cz - z[c]) - ez * (cx - x[c]) >= -half * (Math.abs(ex) + Math.abs(ez));
        }
        if (touches) cells[row * this.#columns + column].push(polygon);
      }
    }
  }
}

/** The least and the greatest value. */
export function extent(values: Float64Array): [number, number] {
  return [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))];
}
