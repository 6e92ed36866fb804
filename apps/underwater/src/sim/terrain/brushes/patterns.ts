// Brushes that bring in a shape from elsewhere.
import { createRandom } from '@tickwork/replay/math';
import { createNoise2D } from 'simplex-noise';
import { ease, mix } from '../curves';
import { type Brush, signOf } from './brush';
import { reachOf } from './shapes';

const simplex = createNoise2D(createRandom(1));

/** Roughens the ground, up as much as down. The pattern is fixed to the world, so dabs deepen it and do not cancel out. */
export const noise: Brush = (_ground, dab) => {
  const size = 5 + reachOf(dab) / 4;
  return ({ x, z, height, weight }) =>
    height +
    0.05 * size * weight * (simplex(x / size, z / size) + 0.4 * simplex((2.3 * z) / size, (2.3 * x) / size));
};

/** Adds a volcano with a crater in one dab, at full strength 0.6 times as high as its reach. */
export const volcano: Brush = (_ground, dab) => {
  const rise = signOf(dab) * dab.strength * 0.6 * reachOf(dab);
  return ({ height, out, falloff }) => height + rise * (falloff - 0.55 * ease(0.3, 0.05, out));
};

/** Copies the heights around `from`. */
export const clone: Brush<'clone'> =
  (ground, dab) =>
  ({ x, z, height, weight }) =>
    mix(height, ground.surfaceAt(x + dab.from.x - dab.x, z + dab.from.z - dab.z), weight);
