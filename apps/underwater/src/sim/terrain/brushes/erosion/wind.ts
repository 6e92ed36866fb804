// After Werner's model of dunes (1995), with no chance in it: the wind lifts sand from ground that is not in the shadow of higher
// ground, and drops it a hop further on or in the first shadow. Sand that lies too steeply rolls down.
import { createRandom } from '@tickwork/replay/math';
import { createNoise2D } from 'simplex-noise';
import type { Wind } from '../../commands';
import { clamp, ease, length } from '../../curves';
import { CELL, HEIGHT_STEPS } from '../../grid';
import type { Brush, Spot } from '../brush';
import { Soil } from './soil';

/** The cells along X and Z that each wind blows toward. North is -Z, and east is +X. */
export const DOWNWIND: Record<Wind, [di: number, dj: number]> = {
  north: [0, 1],
  northEast: [-1, 1],
  east: [-1, 0],
  southEast: [-1, -1],
  south: [0, -1],
  southWest: [1, -1],
  west: [1, 0],
  northWest: [1, 1],
};

/** The height steps that a full gust lifts from level ground. */
const LIFT = 0.14 * HEIGHT_STEPS;
/** The edge of a shadow, as rise over run: 15°. */
const SHADOW_SLOPE = 0.27;
/** The steepest that sand lies: 34°, or 42° where the wind holds it against a face. */
const REPOSE_SLOPE = { sheltered: 0.67, exposed: 0.9 };
/** Cells: of a hop, of the longest shadow and of the longest roll. */
const [HOP, LONGEST_SHADOW, LONGEST_ROLL] = [2, 8, 8];
/** Metres: the size of a gust along the wind and across it. Gusts are fixed to the world, so dabs deepen the same dunes. */
const GUST = { along: 13, across: 42 };

const simplex = createNoise2D(createRandom(3));

/** Blows soil downwind: it wears down the faces that meet the wind, fills their lee, and ripples level ground. It loses none. */
export const wind: Brush<'wind'> = (ground, dab) => {
  const soil = new Soil(ground, dab);
  const { weights } = soil;
  const [di, dj] = DOWNWIND[dab.wind];
  const [onward, cells] = [dj * soil.side + di, length(di, dj)];

  const riseTo = ({ i, j, height }: Spot): number =>
    (height - ground.vertex(i - di, j - dj)) / (cells * CELL) || 0;
  // The wind follows a whole hillside down, so there only what is steeper still casts a shadow.
  const descent = Math.max(-soil.spots.reduce((sum, spot) => sum + riseTo(spot), 0) / soil.spots.length, 0);

  const sheltered = new Uint8Array(weights.length);
  for (const { at, i, j, height } of soil.spots) {
    for (let back = 1; back <= LONGEST_SHADOW && !sheltered[at]; back++) {
      const above = ground.vertex(i - back * di, j - back * dj) - height;
      sheltered[at] = Number(above > (SHADOW_SLOPE + descent) * back * cells * CELL);
    }
  }

  for (const spot of soil.spots) {
    const { at, x, z, weight } = spot;
    if (sheltered[at]) continue;
    let landing = at;
    for (let hop = 0; hop < HOP && !sheltered[landing] && weights[landing + onward] > 0; hop++)
      landing += onward;
    const rest = restOf(soil, landing, sheltered[landing] ? REPOSE_SLOPE.sheltered : REPOSE_SLOPE.exposed);
    if (rest === undefined) continue;
    const [along, across] = [(x * di + z * dj) / cells, (x * dj - z * di) / cells];
    const gust = ease(-0.6, 0.6, simplex(along / GUST.along, across / GUST.across));
    soil.move(at, rest, LIFT * weight * (gust + clamp(2 * riseTo(spot), 0, 2)));
  }
  return soil.heightOf;
};

/** Where sand that lands on a vertex comes to rest. Sand that would roll out of the brush is not lifted. */
function restOf(soil: Soil, landing: number, repose: number): number | undefined {
  let at = landing;
  for (let cells = 0; cells < LONGEST_ROLL; cells++) {
    const { to, slope } = soil.descent(at);
    if (slope <= repose) break;
    if (soil.weights[to] === 0) return undefined;
    at = to;
  }
  return at;
}
