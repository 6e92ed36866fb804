import { distance, type GroundPoint } from '@tickwork/demo-kit/sim';
import { settings } from './settings';

const { tileSize } = settings;
const WALKABLE = '.@?G';
/** Sides come before corners, or a body would snag on the seams of a straight wall. */
// biome-ignore format: a short table
const NEIGHBOURS = [[1, 0], [-1, 0], [0, 1], [0, -1], [1, 1], [1, -1], [-1, 1], [-1, -1]];

/** One square of an island, at its centre. */
export interface Tile extends GroundPoint {
  kind: string;
  column: number;
  row: number;
}

/** An island's tiles, centred on the origin, and collisions with them. */
export class Terrain {
  readonly tiles: Tile[];
  readonly width: number;
  readonly depth: number;
  readonly #map: readonly string[];

  constructor(map: readonly string[]) {
    this.#map = map;
    this.width = map[0].length * tileSize;
    this.depth = map.length * tileSize;
    this.tiles = map
      .flatMap((line, row) => [...line].map((_, column) => this.#tile(column, row)))
      .filter(({ kind }) => kind !== ' ');
  }

  /** The centres of the tiles of one kind. */
  find(kind: string): GroundPoint[] {
    return this.tiles.filter((tile) => tile.kind === kind).map(({ x, z }) => ({ x, z }));
  }

  /** Whether a point is on open ground. */
  isWalkable(point: GroundPoint): boolean {
    return WALKABLE.includes(this.#tileAt(point).kind);
  }

  /** The nearest point of open ground. */
  nearestWalkable(point: GroundPoint): GroundPoint {
    return this.tiles
      .filter(({ kind }) => WALKABLE.includes(kind))
      .map((tile) => nearestOnTile(tile, point))
      .reduce((best, candidate) => (distance(candidate, point) < distance(best, point) ? candidate : best));
  }

  /** Moves a round body out of the walls and away from the island's edge. */
  keepOnGround(body: GroundPoint, radius: number): void {
    const { column, row } = this.#tileAt(body);
    for (const [across, down] of NEIGHBOURS) {
      const tile = this.#tile(column + across, row + down);
      if (!WALKABLE.includes(tile.kind)) pushAway(body, nearestOnTile(tile, body), radius, radius);
    }
  }

  #tileAt({ x, z }: GroundPoint): Tile {
    return this.#tile(
      Math.floor((x + this.width / 2) / tileSize),
      Math.floor((z + this.depth / 2) / tileSize),
    );
  }

  #tile(column: number, row: number): Tile {
    const [x, z] = [(column + 0.5) * tileSize - this.width / 2, (row + 0.5) * tileSize - this.depth / 2];
    return { kind: this.#map[row]?.[column] ?? ' ', column, row, x, z };
  }
}

function nearestOnTile(tile: Tile, { x, z }: GroundPoint): GroundPoint {
  const clamp = (value: number, centre: number): number =>
    Math.min(Math.max(value, centre - tileSize / 2), centre + tileSize / 2);
  return { x: clamp(x, tile.x), z: clamp(z, tile.z) };
}

/** Moves `body` straight away from `point` toward a gap of `clearance`, by at most `maxPush`. */
export function pushAway(body: GroundPoint, point: GroundPoint, clearance: number, maxPush: number): void {
  const gap = distance(body, point);
  if (gap >= clearance || gap === 0) return;
  const push = Math.min(clearance - gap, maxPush) / gap;
  body.x += (body.x - point.x) * push;
  body.z += (body.z - point.z) * push;
}
