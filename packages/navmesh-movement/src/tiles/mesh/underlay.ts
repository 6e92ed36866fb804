// What lies at a point of a tile map's mesh.
import type { Source } from '../../assembly/read-source';
import type { Flat } from '../../edit/shapes/crossing';
import type { Confines, Underlay } from '../../edit/underlay';
import type { Access } from '../../mesh/access';
import type { Box } from '../../mesh/polygon-math';
import type { Surface } from '../../mesh/surface';
import type { Grid } from '../grid';
import { type Clearance, TOUCH } from './clearance';
import { confine } from './confines';

/** A grid as its mesh sees it. */
export class TileUnderlay implements Underlay {
  readonly grid: Grid;
  readonly grain: number;
  readonly clearance: Clearance;
  readonly flatten: () => Source;
  readonly #surface: Surface;
  /** By gate: its number, for these names. */
  #numbers = new Map<string, number>();
  #gateNames: readonly string[] = [];

  constructor(grid: Grid, tileSize: number, clearance: Clearance, surface: Surface, flatten: () => Source) {
    this.grid = grid;
    this.grain = tileSize;
    this.clearance = clearance;
    this.#surface = surface;
    this.flatten = flatten;
  }

  blocks(x: number, z: number): boolean {
    const { width, height, blocked } = this.grid;
    const [u, v] = [x / this.grain, z / this.grain];
    if (Math.min(u, v, width - u, height - v) < this.clearance.radius + TOUCH) return true;
    return this.#someCovers(u, v, (index) => blocked[index] === 1);
  }

  areaAt(x: number, z: number): number {
    return this.grid.areas[this.indexAt(x, z)] - 1;
  }

  gatesAt(x: number, z: number): { gates: string[]; doors: string[] } | undefined {
    const { grid } = this;
    if (grid.gates.size === 0) return undefined;
    const gates: string[] = [];
    this.#someCovers(x / this.grain, z / this.grain, (index) => {
      if (grid.hasGate[index] === 1) gates.push(grid.gateOf(index) as string);
      return false;
    });
    if (gates.length === 0) return undefined;
    const door = grid.gateOf(this.indexAt(x, z));
    return { gates, doors: door === undefined || this.clearance.radius === 0 ? [] : [door] };
  }

  confine(from: Flat, access: Access, latest: readonly Box[]): Confines {
    return confine(this, from, access, latest);
  }

  /** The tile that is nearest to a point. */
  indexAt(x: number, z: number): number {
    const { width, height } = this.grid;
    const column = Math.min(Math.max(Math.floor(x / this.grain), 0), width - 1);
    return Math.min(Math.max(Math.floor(z / this.grain), 0), height - 1) * width + column;
  }

  /** In metres: about a tile and its clearance. */
  boxOf(index: number): Box {
    const { column, row } = this.grid.tileOf(index);
    const { radius } = this.clearance;
    return {
      minX: (column - radius) * this.grain,
      minZ: (row - radius) * this.grain,
      maxX: (column + 1 + radius) * this.grain,
      maxZ: (row + 1 + radius) * this.grain,
    };
  }

  /** The mesh's number for one of the tiles' gates. */
  numberOf(gate: string): number {
    const { gateNames } = this.#surface;
    if (gateNames !== this.#gateNames) this.#numbers = new Map(gateNames.map((name, i) => [name, i]));
    this.#gateNames = gateNames;
    return this.#numbers.get(gate) as number;
  }

  /** Whether a tile belongs to a closed gate, other than those to which a walker has `keys`. */
  isClosed(index: number, keys?: ReadonlySet<number>): boolean {
    const gate = this.grid.gateOf(index);
    return gate !== undefined && this.#surface.closed[this.numberOf(gate)] && !keys?.has(this.numberOf(gate));
  }

  /** Whether any of the tiles whose clearance holds a point, which is in tiles, passes a test. */
  #someCovers(u: number, v: number, passes: (index: number) => boolean): boolean {
    const { width, height } = this.grid;
    const { clearance } = this;
    // Where two clearances touch, the line between them is covered too.
    const radius = clearance.radius + TOUCH;
    const [left, right] = [Math.max(Math.floor(u - radius), 0), Math.min(Math.floor(u + radius), width - 1)];
    const bottom = Math.min(Math.floor(v + radius), height - 1);
    for (let row = Math.max(Math.floor(v - radius), 0); row <= bottom; row++) {
      const awayZ = Math.max(row - v, 0, v - row - 1);
      for (let column = left; column <= right; column++)
        if (clearance.covers(Math.max(column - u, 0, u - column - 1), awayZ) && passes(row * width + column))
          return true;
    }
    return false;
  }
}
