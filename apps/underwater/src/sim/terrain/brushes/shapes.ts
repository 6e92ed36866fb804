import { createRandom } from '@tickwork/replay/math';
import { createNoise2D } from 'simplex-noise';
import type { Dab } from '../commands';
import { ease, length, mix } from '../curves';
import { CELL } from '../grid';

/** The part of a dab that says which ground it covers. */
export type Footprint = Pick<Dab, 'x' | 'z' | 'radius' | 'shape'>;

/** The share of the way to the rim within which a soft brush has its full strength. */
const SOFT_CORE = 0.3;
/** A ragged brush's core, the share of its reach left by its deepest notch, and the strength of its weakest blotch. */
const RAGGED = { core: 0.55, notch: 0.64, blotch: 0.6 };

const simplex = createNoise2D(createRandom(2));
/** From 0 to 1, and often at either. */
const blotches = (u: number, v: number): number => ease(-0.7, 0.7, simplex(u, v));

/** How far from its centre a dab moves vertices. Each tilts the cells around it, and those must be within the radius too. */
export function reachOf({ radius }: Footprint): number {
  return radius - CELL * Math.SQRT2;
}

/** The distance to a shape's rim in the direction `dx, dz`, as a share of its reach. Every shape fits in the circle. */
export function rimOf({ x, z, radius, shape }: Footprint, dx: number, dz: number): number {
  const distance = length(dx, dz);
  if (distance === 0) return 1;
  const [u, v] = [dx / distance, dz / distance];
  if (shape === 'square') return Math.SQRT1_2 / Math.max(Math.abs(u), Math.abs(v));
  // The notches shift as the brush travels, so that a drag leaves a ragged edge too.
  if (shape === 'ragged') return mix(RAGGED.notch, 1, blotches(x / radius + 1.4 * u, z / radius + 1.4 * v));
  return 1;
}

/** The share of a dab's strength at a point that is `out` of the way to the rim. */
export function falloffOf({ radius, shape = 'soft' }: Footprint, x: number, z: number, out: number): number {
  if (shape === 'soft') return ease(1, SOFT_CORE, out);
  if (shape !== 'ragged') return 1;
  const size = 2 * CELL + radius / 4;
  return ease(1, RAGGED.core, out) * mix(RAGGED.blotch, 1, blotches(x / size, z / size));
}
