// The source of a tile map's mesh is a bare floor, in square chunks. The outlines of its walls, areas and gates are lines on those.
import type { Source } from '../../assembly/read-source';
import { lineOf, type Part } from '../../edit/shapes/part';
import type { Box } from '../../mesh/polygon-math';
import type { Grid } from '../grid';
import type { Settings } from '../read';
import { Clearance } from './clearance';
import { Tracer } from './trace';

/** In tiles: the side of a chunk. A change traces a whole chunk again, and a path crosses more polygons if they are small. */
const SIDE = 32;

/** Lines that have come to the chunks, and gone from them. */
export interface Retraced {
  readonly added: Part[];
  readonly removed: Part[];
}

/** Keeps the lines of each chunk. A chunk's number is that of its source polygon. */
export class Chunks {
  readonly count: number;
  readonly clearance: Clearance;
  readonly #grid: Grid;
  readonly #settings: Settings;
  readonly #columns: number;
  /** By chunk, in the order of {@link compareRings}. */
  readonly #lines: Part[][] = [];
  readonly #bare = new Clearance(0);
  readonly #tracer: Tracer;
  #traced: number[][] = [];

  constructor(grid: Grid, settings: Settings) {
    const { tileSize, agentRadius } = settings;
    this.#grid = grid;
    this.#settings = settings;
    this.#columns = Math.ceil(grid.width / SIDE);
    this.count = this.#columns * Math.ceil(grid.height / SIDE);
    this.clearance = new Clearance(agentRadius / tileSize);
    this.#tracer = new Tracer((x, z, toX, toZ) =>
      this.#traced.push([x * tileSize, z * tileSize, 1, toX * tileSize, toZ * tileSize, 0]),
    );
  }

  /** The bare floor. */
  source(): Source {
    const { width, height, areaNames } = this.#grid;
    const { tileSize, agentRadius, costs } = this.#settings;
    const stride = this.#columns + 1;
    const positions: number[] = [];
    for (let row = 0; row < height + SIDE; row += SIDE)
      for (let column = 0; column < width + SIDE; column += SIDE)
        positions.push(Math.min(column, width) * tileSize, 0, Math.min(row, height) * tileSize);
    const polygons = Array.from({ length: this.count }, (_, chunk) => {
      const first = chunk + Math.floor(chunk / this.#columns);
      return [first, first + 1, first + stride + 1, first + stride];
    });
    const areas = Object.fromEntries(areaNames.map((name, i) => [name, { polygons: [], cost: costs[i] }]));
    return { positions, polygons, gates: {}, areas, links: [], weld: 0, weldHeight: 0, agentRadius };
  }

  /** Adds to `out` the chunks whose lines a tile has a bearing on. */
  collect(index: number, out: Set<number>): void {
    const { width, height } = this.#grid;
    const { reach } = this.clearance;
    const { column, row } = this.#grid.tileOf(index);
    const [left, right] = [Math.max(column - reach, 0), Math.min(column + reach, width - 1)];
    const [top, bottom] = [Math.max(row - reach, 0), Math.min(row + reach, height - 1)];
    for (let z = Math.floor(top / SIDE); z * SIDE <= bottom; z++)
      for (let x = Math.floor(left / SIDE); x * SIDE <= right; x++) out.add(z * this.#columns + x);
  }

  /** Traces a chunk again, and notes the lines that differ. */
  retrace(chunk: number, { added, removed }: Retraced): void {
    const old = this.#lines[chunk] ?? [];
    const lines: Part[] = [];
    const polygons = [chunk];
    let at = 0;
    for (const ring of this.#trace(chunk).sort(compareRings)) {
      if (lines.length > 0 && compareRings(lines[lines.length - 1].ring, ring) === 0) continue;
      while (at < old.length && compareRings(old[at].ring, ring) < 0) removed.push(old[at++]);
      if (at < old.length && compareRings(old[at].ring, ring) === 0) lines.push(old[at++]);
      else added.push(lines[lines.push(lineOf(ring, polygons)) - 1]);
    }
    while (at < old.length) removed.push(old[at++]);
    this.#lines[chunk] = lines;
  }

  #trace(chunk: number): number[][] {
    const { width, height, blocked, areas, hasGate, gates, areaNames } = this.#grid;
    const [minX, minZ] = [(chunk % this.#columns) * SIDE, Math.floor(chunk / this.#columns) * SIDE];
    const box = { minX, minZ, maxX: Math.min(minX + SIDE, width), maxZ: Math.min(minZ + SIDE, height) };
    const tracer = this.#tracer;
    const { clearance } = this;
    this.#traced = [];
    // All that lies beyond the map is a wall.
    this.#load(box, clearance.reach, blocked, 1, 1);
    tracer.trace(clearance);
    for (const [area, own] of areaNames.length > 0
      ? this.#gather(box, 1, areas, (index) => areas[index])
      : []) {
      this.#load(own, 1, areas, area, 0);
      tracer.trace(this.#bare);
    }
    for (const [gate, own] of gates.size > 0
      ? this.#gather(box, clearance.reach, hasGate, (index) => gates.get(index))
      : []) {
      this.#load(own, clearance.reach, hasGate, 1, 0);
      const { members, left, top, width: stride } = tracer;
      for (let at = 0; at < stride * tracer.height; at++)
        if (members[at] === 1)
          members[at] = +(gates.get((top + Math.floor(at / stride)) * width + left + (at % stride)) === gate);
      tracer.trace(clearance);
      if (clearance.radius > 0) tracer.trace(this.#bare);
    }
    return this.#traced;
  }

  /** Has the tracer's window hold the tiles that have a value. */
  #load(box: Box, margin: number, values: Uint8Array, value: number, beyond: number): void {
    const tracer = this.#tracer;
    const { width, height } = this.#grid;
    tracer.frame(box, margin);
    const { members, left, top } = tracer;
    members.fill(beyond, 0, tracer.width * tracer.height);
    const [first, end] = [Math.max(left, 0), Math.min(box.maxX + margin, width)];
    for (let row = Math.max(top, 0); row < Math.min(box.maxZ + margin, height); row++) {
      const shift = (row - top) * tracer.width - left - row * width;
      for (let index = row * width + first; index < row * width + end; index++)
        members[index + shift] = +(values[index] === value);
    }
  }

  /** What the marked tiles in and about a chunk have, each with the part of the chunk that is within the margin of those. */
  #gather<T>(box: Box, margin: number, marks: Uint8Array, read: (index: number) => T): Map<T, Box> {
    const { width, height } = this.#grid;
    const found = new Map<T, Box>();
    const [first, end] = [Math.max(box.minX - margin, 0), Math.min(box.maxX + margin, width)];
    for (let row = Math.max(box.minZ - margin, 0); row < Math.min(box.maxZ + margin, height); row++) {
      for (let column = first; column < end; column++) {
        if (marks[row * width + column] === 0) continue;
        const value = read(row * width + column);
        const own = found.get(value) ?? { minX: box.maxX, minZ: box.maxZ, maxX: box.minX, maxZ: box.minZ };
        own.minX = Math.max(Math.min(own.minX, column - margin), box.minX);
        own.minZ = Math.max(Math.min(own.minZ, row - margin), box.minZ);
        own.maxX = Math.min(Math.max(own.maxX, column + 1 + margin), box.maxX);
        own.maxZ = Math.min(Math.max(own.maxZ, row + 1 + margin), box.maxZ);
        found.set(value, own);
      }
    }
    return found;
  }
}

function compareRings(a: readonly number[], b: readonly number[]): number {
  return a[0] - b[0] || a[1] - b[1] || a[3] - b[3] || a[4] - b[4];
}
