import { createRandom } from '@tickwork/replay/math';
import { createNoise2D } from 'simplex-noise';
import { ease, length, mix } from './curves';
import { CELL, quantise } from './grid';
import type { Ground } from './heightfield';
import { LANDMARKS } from './landmarks';

const { start, island, hill, reef, trench } = LANDMARKS;

/** The vertices of unsculpted ground. */
export type Landscape = Pick<Ground, 'vertex'>;

/**
 * The first tile's ground. Saves hold only differences from it, so a change here needs a new save
 * version.
 */
export function createLandscape(seed: number): Landscape {
  const simplex = createNoise2D(createRandom(seed));
  // The offset keeps the layers apart, and away from the origin, where simplex noise is 0 for every seed.
  const noise = (x: number, z: number, size: number): number => simplex(x / size + size, z / size - 7.3);

  /** Metres inland from the shore. */
  function inland(x: number, z: number): number {
    const wander = 17 * noise(x, z, 105) + 5 * noise(x, z, 38);
    const free = ease(14, 70, length(x - start.x, z - start.z));
    return island.radius - length(x - island.x, z - island.z) + wander * free;
  }

  function land(x: number, z: number, shore: number): number {
    const beach = 1.9 * ease(-22, 22, shore) * 2 - 1.9;
    const meadow = ease(15, 45, shore) * (3.2 + 1.6 * noise(x, z, 31) + 0.35 * noise(x, z, 7));
    const peak = ease(hill.radius, -6, length(x - hill.x, z - hill.z) + 7 * noise(x, z, 43));
    const shoulder = ease(36, 0, length(x - hill.x - 26, z - hill.z - 46));
    const ridges = 1 - Math.abs(noise(x, z, 34));
    const rock = (peak * 27 + shoulder * 10) * (0.78 + 0.34 * ridges) + peak * 1.3 * noise(x, z, 9);
    return beach + meadow + rock * ease(4, 34, shore);
  }

  function seabed(x: number, z: number, shore: number): number {
    const shelf =
      -1.9 * (1 - 2 * ease(-22, 22, shore)) - 6 * ease(-4, -42, shore) - 14 * ease(-40, -135, shore);
    const dunes = ease(-8, -50, shore) * (1.7 * noise(x, z, 47) + 0.45 * noise(x, z, 11));
    const heads = ease(-0.1, 0.7, noise(x, z, 17));
    const garden = -7 + 4 * heads + 0.5 * noise(x, z, 5);
    const inReef = ease(reef.radius * 1.3, reef.radius * 0.75, length(x - reef.x, z - reef.z));
    const floor = mix(shelf + dunes, garden, inReef * ease(-8, -26, shore));

    const bend = 15 * noise(0, z, 120) * ease(0, 70, Math.abs(z - trench.z));
    const across = Math.abs(x - trench.x + bend) + 4 * noise(x, z, 19);
    const along = ease(trench.halfLength, trench.halfLength * 0.45, Math.abs(z - trench.z));
    const walls = 0.4 * ease(trench.radius + 4, 24, across) + 0.6 * ease(21, 7, across);
    return mix(floor, -60 + 2.5 * noise(x, z, 13), walls * along);
  }

  return {
    vertex(i, j) {
      const [x, z] = [i * CELL, j * CELL];
      const shore = inland(x, z);
      return quantise(shore >= 0 ? land(x, z, shore) : seabed(x, z, shore));
    },
  };
}
