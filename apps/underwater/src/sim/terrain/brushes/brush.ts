import type { BrushName, Dab } from '../commands';
import { ease, length } from '../curves';
import { CELL } from '../grid';
import type { Ground } from '../heightfield';

/** A vertex under a dab. */
export interface Spot {
  i: number;
  j: number;
  x: number;
  z: number;
  height: number;
  /** From 0 at the dab's centre to 1 at its rim. */
  out: number;
  /** The dab's strength, fading to 0 at the rim. */
  weight: number;
}

/** A pure function from the ground before a dab to the new height of each vertex under it. */
export type Brush<Name extends BrushName = BrushName> = (
  ground: Ground,
  dab: Dab & { brush: Name },
) => (spot: Spot) => number;

/** How far from its centre a dab moves vertices. Each tilts the cells around it, and those must be within the radius too. */
export function reachOf({ radius }: Dab): number {
  return radius - CELL * Math.SQRT2;
}

/** -1 for an inverted dab, or else 1. */
export function signOf({ invert }: Dab): number {
  return invert ? -1 : 1;
}

/** The vertices that a dab may move. */
export function spotsUnder(ground: Ground, dab: Dab): Spot[] {
  const reach = reachOf(dab);
  const spots: Spot[] = [];
  for (let j = Math.ceil((dab.z - reach) / CELL); j * CELL < dab.z + reach; j++) {
    for (let i = Math.ceil((dab.x - reach) / CELL); i * CELL < dab.x + reach; i++) {
      const [x, z, height] = [i * CELL, j * CELL, ground.vertex(i, j)];
      const out = length(x - dab.x, z - dab.z) / reach;
      if (out >= 1 || Number.isNaN(height)) continue;
      spots.push({ i, j, x, z, height, out, weight: dab.strength * ease(1, 0.3, out) });
    }
  }
  return spots;
}

/** The mean height under a dab. */
export function meanUnder(ground: Ground, dab: Dab): number {
  const spots = spotsUnder(ground, dab);
  return spots.reduce((sum, { height }) => sum + height, 0) / spots.length;
}
