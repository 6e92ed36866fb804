// Brushes that slide the ground sideways: each vertex takes the height of the point that moves onto it.
import { length } from '../curves';
import { type Brush, reachOf, signOf } from './brush';

/** Draws the ground in toward the centre, or spreads it out. */
export const pinch: Brush =
  (ground, dab) =>
  ({ x, z, weight }) => {
    const scale = 1 + signOf(dab) * 0.12 * weight;
    return ground.surfaceAt(dab.x + (x - dab.x) * scale, dab.z + (z - dab.z) * scale);
  };

/** Drags the ground along the way that the brush has come since `from`, by at most half its reach. */
export const smudge: Brush<'smudge'> = (ground, dab) => {
  const [dx, dz] = [dab.x - dab.from.x, dab.z - dab.from.z];
  const share = Math.min(1, reachOf(dab) / 2 / length(dx, dz));
  return ({ x, z, weight }) => ground.surfaceAt(x - dx * share * weight, z - dz * share * weight);
};

/** Turns the ground about the centre: clockwise from above, or the other way. */
export const twist: Brush =
  (ground, dab) =>
  ({ x, z, weight }) => {
    const angle = signOf(dab) * 0.2 * weight;
    const [dx, dz, cos, sin] = [x - dab.x, z - dab.z, Math.cos(angle), Math.sin(angle)];
    return ground.surfaceAt(dab.x + dx * cos + dz * sin, dab.z - dx * sin + dz * cos);
  };
