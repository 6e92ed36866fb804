import { refuse, show } from '@tickwork/internal';
import type { Tile } from '../api/tiles';

/** In {@link Grid.areas}: a tile with no area. Any other number is one more than the area's place among the names. */
export const NO_AREA = 0;
/** As many as that array can tell apart. */
export const MOST_AREAS = 255;

/** All that one tile holds. */
export interface TileState {
  readonly index: number;
  readonly blocked: boolean;
  readonly area: number;
  readonly gate: string | undefined;
}

/** What the tiles hold. A tile's index is `row * width + column`. */
export class Grid {
  readonly width: number;
  readonly height: number;
  /** By tile: 1 if it is blocked. */
  readonly blocked: Uint8Array;
  readonly areas: Uint8Array;
  /** In order. They are the mesh's first areas, and never change. */
  areaNames: readonly string[] = [];
  /** By tile, for those that have one; and by gate, its tiles. */
  readonly gates = new Map<number, string>();
  readonly tilesOf = new Map<string, Set<number>>();
  /** The gates that stay in `tilesOf` without any. */
  readonly lasting = new Set<string>();
  /** By tile: 1 if it has a gate, which is quicker to ask than the map. */
  readonly hasGate: Uint8Array;

  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
    this.blocked = new Uint8Array(width * height);
    this.areas = new Uint8Array(width * height);
    this.hasGate = new Uint8Array(width * height);
  }

  has(column: number, row: number): boolean {
    return column >= 0 && row >= 0 && column < this.width && row < this.height;
  }

  /** Throws unless the tile is one of the grid's. */
  indexOf(column: number, row: number, whose = 'The'): number {
    if (Number.isInteger(column) && Number.isInteger(row) && this.has(column, row))
      return row * this.width + column;
    const isColumn = Number.isInteger(column) && this.has(column, 0);
    const [name, value, count] = isColumn ? ['row', row, this.height] : ['column', column, this.width];
    return refuse(`${whose} ${name}`, `a whole number from 0 to ${count - 1}`, value);
  }

  /** The same for a tile that a game gives as an object. */
  indexOfTile(what: string, tile: Tile): number {
    if (typeof tile !== 'object' || !tile) refuse(what, 'a tile such as { column: 0, row: 0 }', tile);
    if (tile.column === undefined && 'x' in tile)
      throw new RangeError(
        `${what} must be a tile with a column and a row, but has x ${show(tile.x)}. tileAt gives the tile under a point.`,
      );
    return this.indexOf(tile.column, tile.row, `${what}'s`);
  }

  tileOf(index: number): Tile {
    const column = index % this.width;
    return { column, row: (index - column) / this.width };
  }

  /** The tiles that share a side with one. */
  beside(index: number): number[] {
    const { width, height } = this;
    const { column, row } = this.tileOf(index);
    const isThere = [column > 0, column < width - 1, row > 0, row < height - 1];
    return [index - 1, index + 1, index - width, index + width].filter((_, side) => isThere[side]);
  }

  /** The tiles that can be walked to from one, over those that pass a test. */
  spread(first: number, passes: (index: number) => boolean): Set<number> {
    const reached = new Set([first]);
    for (const index of reached)
      for (const next of this.beside(index)) if (!reached.has(next) && passes(next)) reached.add(next);
    return reached;
  }

  gateOf(index: number): string | undefined {
    return this.hasGate[index] === 1 ? this.gates.get(index) : undefined;
  }

  get(index: number): TileState {
    return { index, blocked: this.blocked[index] === 1, area: this.areas[index], gate: this.gateOf(index) };
  }

  holds({ index, blocked, area, gate }: TileState): boolean {
    return this.blocked[index] === +blocked && this.areas[index] === area && this.gateOf(index) === gate;
  }

  set({ index, blocked, area, gate }: TileState): void {
    this.blocked[index] = +blocked;
    this.areas[index] = area;
    this.setGate(index, gate);
  }

  setGate(index: number, gate: string | undefined): void {
    const old = this.gateOf(index);
    if (old === gate) return;
    if (old !== undefined) {
      const tiles = this.tilesOf.get(old) as Set<number>;
      tiles.delete(index);
      if (tiles.size === 0 && !this.lasting.has(old)) this.tilesOf.delete(old);
      this.gates.delete(index);
    }
    this.hasGate[index] = +(gate !== undefined);
    if (gate === undefined) return;
    this.gates.set(index, gate);
    this.tilesOf.set(gate, (this.tilesOf.get(gate) ?? new Set<number>()).add(index));
  }
}
