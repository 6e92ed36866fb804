import { checkFunction, checkPoint } from '@tickwork/internal';
import type { Vec3 } from '../api/geometry';
import type { TileMap, TileSight, TileSightOptions } from '../api/tiles';
import { checkRecord } from '../checks';
import { lengthOf } from '../mesh/topology';
import { distanceToSolid, type IsSolid, Line } from './line';
import { underlayOf } from './tile-map';

/**
 * Makes an observer's `blocked` for `@tickwork/perception`: whether an opaque tile stands between two points, as seen from above.
 * A line that grazes a wall is clear, and one between two tiles that touch at a corner is not. It follows the map as that changes.
 *
 * @example
 * {@includeCode ../../examples/tiles-sight.ts}
 */
export function createTileSight(tiles: TileMap, options: TileSightOptions = {}): TileSight {
  const underlay = underlayOf('The tile map', tiles);
  const { grid } = underlay;
  const { tileSize } = tiles;
  const { opaque } = checkRecord('The options', options);
  if (opaque !== undefined) checkFunction('opaque', opaque);
  const isOpaque: IsSolid = (column, row) => {
    const index = row * grid.width + column;
    const isShut = grid.blocked[index] === 1 || underlay.isClosed(index);
    return opaque ? opaque(column, row, isShut) : isShut;
  };
  const line = new Line();
  /** In tiles. */
  const distanceToOpaque = (from: Vec3, to: Vec3): number => {
    checkPoint('The start', from);
    checkPoint('The end', to);
    line.fromX = from.x / tileSize;
    line.fromZ = from.z / tileSize;
    line.toX = to.x / tileSize;
    line.toZ = to.z / tileSize;
    return distanceToSolid(grid, line, isOpaque);
  };
  const cast = (from: Vec3, to: Vec3): Vec3 => {
    const left = 1 - (distanceToOpaque(from, to) * tileSize) / lengthOf(to.x - from.x, to.z - from.z);
    const [x, y, z] = (['x', 'y', 'z'] as const).map(
      (axis) => to[axis] + Math.max(left, 0) * (from[axis] - to[axis]),
    );
    return { x, y, z };
  };
  return Object.assign((from: Vec3, to: Vec3): boolean => distanceToOpaque(from, to) < Infinity, { cast });
}
