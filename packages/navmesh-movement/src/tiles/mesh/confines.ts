// The tiles that one who is built over may pass on its way out: free ones, its own, and those that were built in the same step.
import { DEEP, type Flat } from '../../edit/shapes/crossing';
import { isSameBox } from '../../edit/shapes/mass';
import type { Confines } from '../../edit/underlay';
import type { Access } from '../../mesh/access';
import type { Box } from '../../mesh/polygon-math';
import { lengthOf } from '../../mesh/topology';
import { distanceToSolid, Line } from '../line';
import type { TileUnderlay } from './underlay';

/** In tiles: how far a way out that bends is followed. */
const FARTHEST_BEND = 32;

export function confine(
  underlay: TileUnderlay,
  from: Flat,
  access: Access,
  latest: readonly Box[],
): Confines {
  const { grid, grain: tileSize, clearance } = underlay;
  /** A point on an edge is on the tiles at both sides. */
  const tilesAt = ({ x, z }: Flat): number[] =>
    [-DEEP, DEEP].flatMap((dx) => [-DEEP, DEEP].map((dz) => underlay.indexAt(x + dx, z + dz)));
  const built = new Set<number>();
  for (const box of latest) {
    const index = underlay.indexAt((box.minX + box.maxX) / 2, (box.minZ + box.maxZ) / 2);
    if (isSameBox(box, underlay.boxOf(index))) built.add(index);
  }
  const under = tilesAt(from);
  const own =
    under.find((index) => grid.blocked[index] === 0) ?? under.find((index) => built.has(index)) ?? under[0];
  const isSolid = (index: number): boolean =>
    (grid.blocked[index] === 1 && index !== own && !built.has(index)) ||
    (grid.gateOf(index) !== grid.gateOf(own) && underlay.isClosed(index, access.keys)) ||
    (grid.areas[index] !== grid.areas[own] && access.costs.get(grid.areas[index] - 1) === Infinity);
  /** In tiles. */
  const distanceTo = (index: number): number => {
    const { column, row } = grid.tileOf(index);
    return lengthOf(column + 0.5 - from.x / tileSize, row + 0.5 - from.z / tileSize);
  };

  const beyondTile = Math.SQRT2 * (1 + 2 * clearance.radius);
  const isCovered = underlay.blocks(from.x, from.z);
  const building = isCovered ? grid.spread(own, (index) => built.has(index)) : [];
  const line = Object.assign(new Line(), { fromX: from.x / tileSize, fromZ: from.z / tileSize });
  let round: { within: number; tiles: Set<number> } | undefined;
  return {
    isInside: grid.blocked[own] === 1,
    reach: Math.max(0, ...Array.from(building, (index) => tileSize * (distanceTo(index) + beyondTile))),
    allowsStraight(to: Flat): boolean {
      line.toX = to.x / tileSize;
      line.toZ = to.z / tileSize;
      return distanceToSolid(grid, line, (column, row) => isSolid(row * grid.width + column)) === Infinity;
    },
    allowsRound(to: Flat, within: number): boolean {
      const farthest = Math.min(within / tileSize + 1, FARTHEST_BEND);
      if (round?.within !== within)
        round = {
          within,
          tiles: grid.spread(own, (index) => !isSolid(index) && distanceTo(index) <= farthest),
        };
      const { tiles } = round;
      return tilesAt(to).some((index) => grid.blocked[index] === 0 && tiles.has(index));
    },
  };
}
