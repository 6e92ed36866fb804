import { checkFunction, checkPoint } from '@tickwork/internal';
import type { Vec3 } from '../api/geometry';
import type { TileMap, TileSightOptions } from '../api/tiles';
import { checkRecord } from '../checks';
import { crossesSolid, type IsSolid, Line } from './line';
import { underlayOf } from './tile-map';

/**
 * Makes an observer's `blocked` for `@tickwork/perception`: whether an opaque tile stands between two points, as seen from above.
 * A line that grazes a wall is clear, and one between two tiles that touch at a corner is not. It follows the map as that changes.
 *
 * @example
 * {@includeCode ../../examples/tiles-sight.ts}
 */
export function createTileSight(
  tiles: TileMap,
  options: TileSightOptions = {},
): (from: Vec3, to: Vec3) => boolean {
  const underlay = underlayOf('The tile map', tiles);
  const { grid } = underlay;
  const isShut: IsSolid = (column, row) => {
    const index = row * grid.width + column;
    return grid.blocked[index] === 1 || underlay.isClosed(index);
  };
  const { opaque = isShut } = checkRecord('The options', options);
  checkFunction('opaque', opaque);
  const { tileSize } = tiles;
  const line = new Line();
  return (from, to) => {
    checkPoint('The start', from);
    checkPoint('The end', to);
    line.fromX = from.x / tileSize;
    line.fromZ = from.z / tileSize;
    line.toX = to.x / tileSize;
    line.toZ = to.z / tileSize;
    return crossesSolid(grid, line, opaque);
  };
}
