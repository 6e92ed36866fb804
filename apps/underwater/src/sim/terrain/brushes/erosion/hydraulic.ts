// Rain falls on each vertex and runs down the steepest way. The more water passes a vertex and the steeper its way, the more soil
// it cuts, and that settles where the ground levels out. So streams cut gullies, and leave fans below them. Hydraulic and thermal
// erosion of heightfields go back to Musgrave, Kolb and Mace, "The Synthesis and Rendering of Eroded Fractal Terrains" (1989).
import { createRandom } from '@tickwork/replay/math';
import { createNoise2D } from 'simplex-noise';
import { ease } from '../../curves';
import { HEIGHT_STEPS } from '../../grid';
import type { Brush } from '../brush';
import { Soil } from './soil';

/** The height steps that one vertex's rain cuts on a slope of 1. */
const SCOURING = 0.05 * HEIGHT_STEPS;
/** The most height steps that one dab cuts. */
const DEEPEST_CUT = 0.6 * HEIGHT_STEPS;
/** Rise over run below which a stream drops its load. */
const SETTLING_SLOPE = 0.12;
/** The most cells that a load is carried in one dab. */
const LONGEST_CARRY = 24;
/** Rise over run of the steepest bank that a stream cuts or builds. */
const BANK_SLOPE = 1.3;
/** Metres across a seam of soft ground. Without them, streams on a smooth slope would follow the grid. */
const SEAM_SIZE = 11;

const simplex = createNoise2D(createRandom(4));

/** Washes soil downhill, and loses none. */
export const hydraulic: Brush = (ground, dab) => {
  const soil = new Soil(ground, dab);
  const { heights, weights } = soil;
  const streams = soil.spots
    .map(({ at, x, z }) => ({ at, x, z, ...soil.descent(at) }))
    .filter(({ at, to }) => to !== at && weights[to] > 0)
    .sort((a, b) => heights[b.at] - heights[a.at]);
  const water = new Float64Array(heights.length).fill(1);
  for (const { at, x, z, to, slope } of streams) {
    water[to] += water[at];
    const softness = ease(-0.9, 0.9, simplex(x / SEAM_SIZE, z / SEAM_SIZE));
    // Cutting below the next vertex would dam the stream.
    const deepest = Math.min((heights[at] - heights[to]) / 2, DEEPEST_CUT, roomUnderBanks(soil, at));
    const cut = Math.min(SCOURING * slope * water[at], deepest) * softness * weights[at];
    const bed = cut >= 1 ? bedOf(soil, to) : undefined;
    if (bed !== undefined) soil.move(at, bed, cut);
  }
  return soil.heightOf;
};

/** The height steps that a vertex can lose before a bank beside it is too steep. */
function roomUnderBanks({ heights, neighbours }: Soil, at: number): number {
  let room = Number.POSITIVE_INFINITY;
  for (const { offset, run } of neighbours) {
    const left = BANK_SLOPE * run - (heights[at + offset] - heights[at]);
    if (left < room) room = left;
  }
  // Ground that was a cliff already still wears a little.
  return Math.max(room, DEEPEST_CUT / 10);
}

/** Where a load settles, if anywhere. Streams slow down as the brush fades, so that no wall of silt builds up at its rim. */
function bedOf(soil: Soil, from: number): number | undefined {
  let bed: number | undefined;
  for (let [at, cells] = [from, 0]; cells < LONGEST_CARRY; cells++) {
    const { to, slope } = soil.descent(at);
    if (slope <= BANK_SLOPE) bed = at;
    if (slope * Math.min(soil.weights[to] / soil.weights[from], 1) < SETTLING_SLOPE) break;
    at = to;
  }
  return bed;
}
