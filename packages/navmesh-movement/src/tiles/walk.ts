import { checkPoint, refuse, show, TERRAIN, type Terrain } from '@tickwork/internal';
import type { Vec3 } from '../api/geometry';
import type { TileMap, TilePathOptions, TileWalkOptions } from '../api/tiles';
import { span, turn } from '../assembly/draft';
import { checkBoolean, checkList, checkRecord } from '../checks';
import { readCosts } from '../read-access';
import { pointOf } from '../results';
import { underlayOf } from './tile-map';

/** In square tiles: three points that span no more than this lie in a line. */
const STRAIGHT = 1e-9;

/** In tiles: how far from a wall one who is stranded in it looks for ground that leads on. */
const FOOTING_REACH = 2;

function readMaps(given: Readonly<Record<string, TileMap | null>>): Map<string, TileMap> {
  if ('findTilePath' in checkRecord('The tile maps', given) && typeof given.findTilePath === 'function')
    throw new TypeError('createTileWalk takes a tile map for each scene, such as { town: tiles }.');
  const maps = Object.entries(given).filter((entry): entry is [string, TileMap] => entry[1] !== null);
  for (const [scene, tiles] of maps) underlayOf(`The tile map of scene "${scene}"`, tiles);
  return new Map(maps);
}

/** The middle of a free tile, for a point on a blocked one. */
function stepOut(tiles: TileMap, point: Vec3): Vec3 | undefined {
  const own = tiles.tileAt(point);
  const free = own && tiles.isBlocked(own.column, own.row) ? tiles.nearestFreeTile(point) : undefined;
  return free && tiles.centreOf(free);
}

/** The middles of the free tiles about a point, nearest first. */
function middlesNear(tiles: TileMap, point: Vec3): Vec3[] {
  const middles: Vec3[] = [];
  for (let dz = -FOOTING_REACH; dz <= FOOTING_REACH; dz++) {
    for (let dx = -FOOTING_REACH; dx <= FOOTING_REACH; dx++) {
      const tile = tiles.tileAt({ x: point.x + dx * tiles.tileSize, y: 0, z: point.z + dz * tiles.tileSize });
      if (tile && !tiles.isBlocked(tile.column, tile.row)) middles.push(tiles.centreOf(tile));
    }
  }
  return middles.sort((a, b) => span(point, a) - span(point, b));
}

/** The first of some points from which a landmark could be reached with all gates open. */
function findJoined({ mesh }: TileMap, points: Vec3[], landmarks: readonly Vec3[]): Vec3 | undefined {
  return points.find((from) => landmarks.some((to) => mesh.isReachable(from, to, { closedGates: 'wait' })));
}

function walkTiles(tiles: TileMap, from: Vec3, to: Vec3, options: TilePathOptions): Vec3[] | undefined {
  const ends = [from, to].map((end) => stepOut(tiles, end) ?? { x: end.x, y: 0, z: end.z });
  const [start, goal] = ends.map((end) => tiles.tileAt(end));
  const path = start && goal && tiles.findTilePath(start, goal, options);
  if (path?.status !== 'complete') return undefined;
  // Only the turns are kept. So one who is between two tiles does not first go back to the middle of its own.
  const points = [ends[0]];
  const middles = path.tiles.length > 1 ? path.tiles.map((tile) => tiles.centreOf(tile)) : [];
  for (const [i, middle] of middles.entries()) {
    const [before, after] = [points[points.length - 1], middles[i + 1] ?? ends[1]];
    if (Math.abs(turn(before, middle, after)) > STRAIGHT * tiles.tileSize * tiles.tileSize)
      points.push(middle);
  }
  return [...points, ends[1]];
}

function walkFreely({ mesh }: TileMap, from: Vec3, to: Vec3, options: TilePathOptions): Vec3[] | undefined {
  const [start, goal] = [from, to].map((end) => mesh.wayOut(end) ?? end);
  const { status, points } = mesh.findPath(start, goal, options);
  return status === 'complete' ? points : undefined;
}

/**
 * Makes a scene graph's `walk` from a tile map for each scene. The graph then follows changes of tiles, gates and costs by itself.
 * An end that is built over moves out to free ground.
 *
 * @param maps - By scene. In one that has `null`, walks are straight lines.
 * @param options - Its keys and costs count in the scenes that have those gates and areas.
 * @example
 * {@includeCode ../../examples/tiles-walk.ts}
 */
export function createTileWalk<Scene extends string>(
  maps: Readonly<Record<Scene, TileMap | null>>,
  options: TileWalkOptions = {},
): (scene: Scene, from: Readonly<Vec3>, to: Readonly<Vec3>) => Vec3[] | undefined {
  const byScene = readMaps(maps);
  const { alongTiles = false, diagonals = false } = checkRecord('The options', options);
  checkBoolean('alongTiles', alongTiles);
  checkBoolean('diagonals', diagonals);
  const keys = Array.from(checkList('keys', options.keys ?? []));
  for (const key of keys) if (typeof key !== 'string') refuse('Each of keys', "a gate's name", key);
  const costs = readCosts(options.costs ?? {});
  for (const [area] of costs)
    if (![...byScene.values()].some(({ mesh }) => mesh.areas.includes(area)))
      throw new RangeError(`None of the tile maps has an area ${show(area)}.`);

  const open = new Set(Object.keys(maps).filter((scene) => !byScene.has(scene)));
  const mapOf = (scene: string): TileMap =>
    byScene.get(scene) ??
    refuse(
      'The scene',
      `one that was given a tile map or null (${[...byScene.keys(), ...open].join(', ')})`,
      scene,
    );
  const walk = (scene: Scene, from: Vec3, to: Vec3): Vec3[] | undefined => {
    checkPoint('The start', from);
    checkPoint('The end', to);
    if (open.has(scene)) return [pointOf(from), pointOf(to)];
    const tiles = mapOf(scene);
    const { gates, areas } = tiles.mesh;
    return (alongTiles ? walkTiles : walkFreely)(tiles, from, to, {
      diagonals,
      keys: keys.filter((key) => gates.includes(key)),
      costs: Object.fromEntries(costs.filter(([area]) => areas.includes(area))),
    });
  };
  const onChange = (listener: (scene: string) => void): (() => void) => {
    const stops = [...byScene].flatMap(([scene, { mesh }]) => [
      mesh.events.on('changed', () => listener(scene)),
      mesh.events.on('switched', ({ gates, areas }) => {
        if (areas.length > 0 || gates.some((gate) => !keys.includes(gate))) listener(scene);
      }),
    ]);
    return () => {
      for (const stop of stops) stop();
    };
  };
  const findWayOut: Terrain['findWayOut'] = (scene, point) => {
    if (open.has(scene)) return undefined;
    return alongTiles ? stepOut(mapOf(scene), point) : mapOf(scene).mesh.wayOut(point);
  };
  const findFooting: Terrain['findFooting'] = (scene, point, landmarks) => {
    const out = findWayOut(scene, point);
    return out && (findJoined(mapOf(scene), [out, ...middlesNear(mapOf(scene), point)], landmarks) ?? out);
  };
  const terrain: Terrain = { findWayOut, findFooting, layOnGround: (_, points) => [...points] };
  return Object.assign(walk, { onChange, [TERRAIN]: terrain });
}
