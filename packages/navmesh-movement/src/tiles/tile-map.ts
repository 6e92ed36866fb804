import { checkPoint, refuse } from '@tickwork/internal';
import type { Vec3 } from '../api/geometry';
import type { NavMesh } from '../api/nav-mesh';
import type {
  SavedTileMap,
  Tile,
  TileChange,
  TileContent,
  TileMap,
  TileMapOptions,
  TilePath,
  TilePathOptions,
} from '../api/tiles';
import { checkBoolean, checkRecord } from '../checks';
import { readAccess } from '../read-access';
import { checkCorners, checkMoreCorners } from './corners';
import type { Grid, TileState } from './grid';
import { TileMesh } from './mesh/tile-mesh';
import type { TileUnderlay } from './mesh/underlay';
import { findNearest } from './nearest';
import { TilePlanner } from './paths/planner';
import { readChanges, readOptions, type Settings } from './read';
import { readTiles, writeTiles } from './save';

/** The tile map that users hold. It checks their calls, and hands them to the mesh and the planner. */
class Tiles implements TileMap {
  readonly width: number;
  readonly height: number;
  readonly tileSize: number;
  readonly mesh: NavMesh;
  readonly #grid: Grid;
  readonly #costs: readonly number[];
  readonly #tileMesh: TileMesh;
  readonly #planner: TilePlanner;
  /** The grid has no more than this. */
  #corners: number;

  constructor(grid: Grid, settings: Settings) {
    this.#corners = checkCorners(grid);
    this.width = grid.width;
    this.height = grid.height;
    this.tileSize = settings.tileSize;
    this.#grid = grid;
    this.#costs = settings.costs;
    this.#tileMesh = new TileMesh(grid, settings);
    this.mesh = this.#tileMesh.mesh;
    this.#planner = new TilePlanner(this.#tileMesh.underlay);
  }

  static underlayOf(what: string, tiles: TileMap): TileUnderlay {
    return tiles instanceof Tiles ? tiles.#tileMesh.underlay : refuse(what, 'from createTileMap', tiles);
  }

  isBlocked(column: number, row: number): boolean {
    return this.#grid.blocked[this.#grid.indexOf(column, row)] === 1;
  }

  getTile(column: number, row: number): TileContent {
    const grid = this.#grid;
    const { blocked, area, gate } = grid.get(grid.indexOf(column, row));
    return { blocked, area: grid.areaNames[area - 1], gate };
  }

  setBlocked(column: number, row: number, blocked: boolean): void {
    const old = this.#grid.get(this.#grid.indexOf(column, row));
    this.#set([{ ...old, blocked: checkBoolean('blocked', blocked) }]);
  }

  setTiles(changes: readonly TileChange[]): void {
    this.#set(readChanges(this.#grid, changes));
  }

  tileAt(point: Vec3): Tile | undefined {
    checkPoint('The point', point);
    const [column, row] = [Math.floor(point.x / this.tileSize) + 0, Math.floor(point.z / this.tileSize) + 0];
    return this.#grid.has(column, row) ? { column, row } : undefined;
  }

  centreOf(tile: Tile): Vec3 {
    this.#grid.indexOfTile('The tile', tile);
    return { x: (tile.column + 0.5) * this.tileSize, y: 0, z: (tile.row + 0.5) * this.tileSize };
  }

  nearestFreeTile(point: Vec3): Tile | undefined {
    const own = this.tileAt(point);
    if (own && !this.isBlocked(own.column, own.row)) return own;
    const { width, height, blocked } = this.#grid;
    const all = { left: 0, top: 0, right: width - 1, bottom: height - 1 };
    const [x, z] = [point.x / this.tileSize - 0.5, point.z / this.tileSize - 0.5];
    const [nearest] = findNearest(all, width, x, z, (index) => blocked[index] === 0);
    return nearest === undefined ? undefined : this.#grid.tileOf(nearest);
  }

  findTilePath(from: Tile, to: Tile, options: TilePathOptions = {}): TilePath {
    const grid = this.#grid;
    const [start, goal] = [grid.indexOfTile('The start', from), grid.indexOfTile('The goal', to)];
    const diagonals = checkBoolean('diagonals', checkRecord('The options', options).diagonals ?? false);
    if ('diagonal' in options) throw new TypeError('findTilePath has no option diagonal. Call it diagonals.');
    return this.#planner.plan(start, goal, diagonals, readAccess(this.#tileMesh.internals.surface, options));
  }

  save(): SavedTileMap {
    return writeTiles(this.#grid, this.mesh);
  }

  restore(saved: SavedTileMap): void {
    const { mesh } = this;
    const { states, costs, closed } = readTiles(this.#grid, saved);
    this.#set(states, () => {
      // An editor's gates and areas stay as they are.
      const state = mesh.saveState();
      const { areaNames, tilesOf } = this.#grid;
      state.closed = mesh.gates.filter((gate) => (tilesOf.has(gate) ? closed.get(gate) : !mesh.isOpen(gate)));
      // An area that the save does not know gets the cost that it was made with.
      for (const [area, name] of areaNames.entries())
        state.costs.push([name, costs.get(name) ?? this.#costs[area]]);
      mesh.restoreState(state);
    });
  }

  /** Listeners come last, with those of `finish`. */
  #set(all: readonly TileState[], finish?: () => void): void {
    const states = all.filter((state) => !this.#grid.holds(state));
    this.#corners = checkMoreCorners(this.#grid, states, this.#corners);
    const box = states.length > 0 ? this.#tileMesh.set(states) : undefined;
    this.#planner.notice(states);
    try {
      finish?.();
    } finally {
      if (box) this.#tileMesh.internals.bus.emit('changed', box);
    }
  }
}

/** Throws unless the tile map is one of ours. */
export function underlayOf(what: string, tiles: TileMap): TileUnderlay {
  return Tiles.underlayOf(what, tiles);
}

/**
 * Makes a navmesh straight from a grid of square tiles, with paths at any angle and from tile to tile. It needs no baker.
 *
 * @throws If an option is wrong, the grid is too large, or one of the functions throws, naming the tile.
 * @example
 * {@includeCode ../../examples/tiles.ts}
 */
export function createTileMap(options: TileMapOptions): TileMap {
  const { grid, settings } = readOptions(options);
  return new Tiles(grid, settings);
}
