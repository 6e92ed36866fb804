import type { Vec3 } from './geometry';
import type { NavMesh, WalkerOptions } from './nav-mesh';

/** The place of a tile. Both numbers are whole, and count from 0. */
export interface Tile {
  /** Along x. */
  column: number;
  /** Along z, which is down the screen. */
  row: number;
}

/** What a tile holds. A blocked tile keeps its area and gate for when it is dug out. */
export interface TileContent {
  /** Whether nobody can walk on it. */
  blocked: boolean;
  /** The area that it belongs to. */
  area: string | undefined;
  /** The gate that it belongs to. */
  gate: string | undefined;
}

/** A change to one tile. What is left out stays as it is. */
export interface TileChange extends Tile {
  /** Builds or digs. */
  blocked?: boolean;
  /** One of the map's areas, or `null` for none. */
  area?: string | null;
  /** Any name, or `null` for none. A new gate is open, and one that is not in {@link TileMapOptions.gates} goes with its last tile. */
  gate?: string | null;
}

/** Options of {@link createTileMap}. Its functions are asked once for each tile, and are not kept. */
export interface TileMapOptions {
  /** The number of columns. */
  width: number;
  /** The number of rows. */
  height: number;
  /** In metres: the side of a tile. Default 1. */
  tileSize?: number;
  /**
   * In metres: how far the mesh keeps from blocked tiles, closed gates and the map's edge. A gap must be wider than the body, so
   * for doors of one tile keep it under half a tile. Default 0.
   */
  agentRadius?: number;
  /** Whether a tile is blocked. */
  blocked: (column: number, row: number) => boolean;
  /** The name of a tile's area, if it has one. */
  area?: (column: number, row: number) => string | false | null | undefined;
  /** By area: the factor, above 0, by which a metre in it counts. Default 1. Name an area here to lay it later. */
  costs?: Readonly<Record<string, number>>;
  /** The name of a tile's gate, if it has one. Gates start open; switch them on the mesh. */
  gate?: (column: number, row: number) => string | false | null | undefined;
  /** Gates that stay even while they have no tile, so that walkers can hold keys for them. */
  gates?: readonly string[];
}

/** Options of {@link TileMap.findTilePath}. */
export interface TilePathOptions extends Partial<WalkerOptions> {
  /** Allows diagonal steps, where both tiles beside the step are free. Default false. */
  diagonals?: boolean;
}

/** A way from tile to tile. */
export interface TilePath {
  /**
   * - `complete`: it ends at the goal.
   * - `partial`: the goal is blocked or cannot be reached, and it ends at the reachable tile nearest to it.
   * - `off-mesh`: the start is blocked. There are no tiles.
   */
  status: 'complete' | 'partial' | 'off-mesh';
  /** Every tile on the way, both ends included. */
  tiles: Tile[];
  /** In tiles. A diagonal step counts for √2. */
  length: number;
  /** Its length, with each step weighted by the mean cost of its two tiles. A forbidden tile that it must leave by counts 1,000. */
  cost: number;
}

/** A tile map's state as JSON-safe data. Its other fields are private to the format. */
export interface SavedTileMap {
  /** Tells this from other kinds of save. */
  format: 'tickwork/tiles';
  /** The version of the format. */
  version: 1;
}

/** A grid of tiles, and the navmesh that follows it. A call that throws has changed nothing, unless a listener threw. */
export interface TileMap {
  /** The number of columns. */
  readonly width: number;
  /** The number of rows. */
  readonly height: number;
  /** In metres. A tile starts at x = column × tileSize and z = row × tileSize, and y is 0. */
  readonly tileSize: number;
  /** For paths at any angle, crowds and an editor. Its `changed` event reports changes of tiles too. */
  readonly mesh: NavMesh;
  /** Whether a tile is blocked. */
  isBlocked(column: number, row: number): boolean;
  /** A copy of what a tile holds. */
  getTile(column: number, row: number): TileContent;
  /** Builds or digs. Queries see it at once, and crowds in their next step. */
  setBlocked(column: number, row: number, blocked: boolean): void;
  /** Changes any number of tiles as one change, which is quicker than one by one. */
  setTiles(changes: readonly TileChange[]): void;
  /** The tile under a point, or `undefined` outside the map. */
  tileAt(point: Vec3): Tile | undefined;
  /** The middle of a tile. */
  centreOf(tile: Tile): Vec3;
  /** The tile that is not blocked and whose middle is nearest to a point, or `undefined` if all are blocked. */
  nearestFreeTile(point: Vec3): Tile | undefined;
  /**
   * Finds the cheapest way from tile to tile, and of such ways one with few turns. It heeds the tiles' areas and gates, but neither
   * `agentRadius` nor an editor's shapes and links.
   */
  findTilePath(from: Tile, to: Tile, options?: TilePathOptions): TilePath;
  /** All its tiles, which of their gates are closed, and what their areas cost. */
  save(): SavedTileMap;
  /**
   * Sets all that from a save of a map of the same size, as one change. Restore it before an editor, a crowd or an NPC world.
   *
   * @throws Before anything changes, if the save is damaged, foreign or newer.
   */
  restore(saved: SavedTileMap): void;
}

/** Options of {@link createTileWalk}. */
export interface TileWalkOptions extends TilePathOptions {
  /** Walks from the middle of one tile to the next, and not at any angle. `diagonals` counts only then. Default false. */
  alongTiles?: boolean;
}

/** Options of {@link createTileSight}. */
export interface TileSightOptions {
  /**
   * Whether a tile stops sight, asked whenever a line meets it.
   *
   * @param isShut - The default answer: whether the tile is blocked, or in a closed gate.
   */
  opaque?: (column: number, row: number, isShut: boolean) => boolean;
}

/** Lines of sight through a tile map, as seen from above. */
export interface TileSight {
  /** Whether an opaque tile stands between two points. It fits an observer's `blocked`. */
  (from: Vec3, to: Vec3): boolean;
  /** The point at which a line meets the first opaque tile, or else its end. For shots, and for drawing a cone of sight. */
  cast(from: Vec3, to: Vec3): Vec3;
}

/** The walkable floor of a room, for {@link createOutlineMesh}. The height of its points is ignored, and the mesh lies at y = 0. */
export interface OutlineMeshSource {
  /** From 3 to 4,096 corners, in either order. It may be concave, but may not cross itself. */
  outline: readonly Vec3[];
  /** Outlines that are cut out of it. They may overlap each other and its edge. */
  holes?: readonly (readonly Vec3[])[];
  /** In metres: how far the mesh keeps from all their edges. Default 0. */
  agentRadius?: number;
}
