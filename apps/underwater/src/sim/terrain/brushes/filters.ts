// Brushes that compare each vertex with the ground around it.
import { ease, length, mix } from '../curves';
import { CELL } from '../grid';
import type { Ground } from '../heightfield';
import { type Brush, meanUnder, type Spot } from './brush';

/** Rise over run below which `flattenSlopes` leaves the ground alone. */
const GENTLE_SLOPE: number = 0.25;

/** Another vertex's height, or the spot's own beyond the tiles. */
function beside(ground: Ground, { i, j, height }: Spot, di: number, dj: number): number {
  const other = ground.vertex(i + di, j + dj);
  return Number.isNaN(other) ? height : other;
}

function blurred(ground: Ground, spot: Spot): number {
  let sum = 0;
  for (let dj = -1; dj <= 1; dj++) for (let di = -1; di <= 1; di++) sum += beside(ground, spot, di, dj);
  return sum / 9;
}

/** Evens out bumps, and keeps even slopes. */
export const smooth: Brush = (ground) => (spot) => mix(spot.height, blurred(ground, spot), spot.weight);

/** Brings out bumps and edges, and keeps even slopes. No vertex passes its neighbours, so holding it grows no spikes. */
export const sharpen: Brush = (ground) => (spot) => {
  const around = [-1, 0, 1].flatMap((dj) => [-1, 0, 1].map((di) => beside(ground, spot, di, dj)));
  const sharp = spot.height + (spot.height - blurred(ground, spot)) * spot.weight;
  return Math.min(Math.max(sharp, Math.min(...around)), Math.max(...around));
};

/** Makes high ground higher and low ground lower, about the mean under the brush. */
export const contrast: Brush = (ground, dab) => {
  const mean = meanUnder(ground, dab);
  return ({ height, weight }) => height + (height - mean) * 0.08 * weight;
};

/** Takes steep ground toward the mean under the brush, and leaves gentle ground alone. */
export const flattenSlopes: Brush = (ground, dab) => {
  const mean = meanUnder(ground, dab);
  return (spot) => {
    const rise = (di: number, dj: number): number =>
      beside(ground, spot, di, dj) - beside(ground, spot, -di, -dj);
    const slope = length(rise(1, 0), rise(0, 1)) / (2 * CELL);
    return mix(spot.height, mean, 0.2 * spot.weight * ease(GENTLE_SLOPE, 2 * GENTLE_SLOPE, slope));
  };
};
