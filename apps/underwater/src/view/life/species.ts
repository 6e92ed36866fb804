import { palette } from '@tickwork/demo-kit';
import { type BufferGeometry, MathUtils } from 'three';
import { LANDMARKS } from '../../sim/terrain';
import { fern, palm, rock, starfish, tuft } from './land-models';
import type { Motion } from './material';
import {
  brainCoral,
  KELP_HEIGHT,
  kelp,
  seaFan,
  seaLantern,
  sponge,
  staghorn,
  tableCoral,
} from './reef-models';

/** A kind of plant or rock, and where it is found. */
export interface Species {
  model(): BufferGeometry;
  motion: Motion;
  /** Metres from the eye within which it is drawn. */
  range: number;
  /** The lowest and highest ground that it grows on. */
  heights: readonly [number, number];
  /** The steepest, as rise over run. */
  slope: number;
  /** The most in one plot. */
  perPlot: number;
  /** The share of those that grow at a place. Default 1. */
  thrives?(x: number, z: number): number;
  sizes: readonly [number, number];
  /** The model's height, for what must stay under water. */
  submerged?: number;
  tints: readonly string[];
  shadow?: boolean;
}

/** Winding patches about `size` metres apart: 1 inside, and 0 between. */
function patches(x: number, z: number, size: number): number {
  const [u, v] = [(x * 6) / size, (z * 6) / size];
  return Math.min(Math.max(Math.sin(u + Math.sin(v * 0.7) * 1.5) + Math.sin(v + Math.sin(u * 0.6)), 0), 1);
}

const forest = (x: number, z: number): number => patches(x + 20, z, 64) * patches(x, z + 4, 23);

/** Thick on the reef, and scattered in any other shallows, sculpted and added ones included. */
function garden(x: number, z: number): number {
  const { reef } = LANDMARKS;
  const inReef = 1 - MathUtils.smoothstep(Math.hypot(x - reef.x, z - reef.z), reef.radius, reef.radius * 1.5);
  return (0.2 + 0.8 * patches(x, z, 13)) * (0.25 + 0.75 * inReef);
}

const CORAL = {
  motion: 'polyp',
  range: 45,
  heights: [-9, -2],
  slope: 1.4,
  thrives: garden,
  sizes: [0.7, 2],
  submerged: 1.5,
} as const;

/** All that is rooted in the ground. */
export const SPECIES = {
  palm: {
    model: palm,
    motion: 'breeze',
    range: 260,
    heights: [0.7, 13],
    slope: 0.6,
    perPlot: 3,
    thrives: (x, z) => 0.2 + 0.8 * patches(x, z, 48),
    sizes: [0.8, 1.35],
    tints: ['#ffffff', '#f2ffd0', '#d8eedd'],
    shadow: true,
  },
  boulder: {
    model: rock,
    motion: 'still',
    range: 130,
    heights: [-2.5, 120],
    slope: 1.2,
    perPlot: 2,
    thrives: (x, z) => 0.1 + 0.6 * patches(z, x, 37),
    sizes: [0.4, 1.9],
    tints: ['#ffffff', '#f0e0d0'],
    shadow: true,
  },
  fern: {
    model: fern,
    motion: 'breeze',
    range: 70,
    heights: [1.7, 22],
    slope: 0.8,
    perPlot: 5,
    sizes: [0.7, 1.5],
    tints: ['#ffffff', '#f4ffc8'],
  },
  grass: {
    model: tuft,
    motion: 'breeze',
    range: 45,
    heights: [1.2, 24],
    slope: 0.8,
    perPlot: 50,
    sizes: [0.5, 1.1],
    tints: [palette.leafLight, '#b9cc62'],
  },
  starfish: {
    model: starfish,
    motion: 'still',
    range: 24,
    heights: [-9, 1.4],
    slope: 0.25,
    perPlot: 7,
    sizes: [0.7, 1.3],
    tints: [palette.red, palette.orange, palette.pink],
  },
  seaRock: {
    model: rock,
    motion: 'still',
    range: 60,
    heights: [-80, -8],
    slope: 3,
    perPlot: 2,
    sizes: [0.8, 3.2],
    tints: ['#a9b4d4', '#c4b0d0'],
  },
  seagrass: {
    model: tuft,
    motion: 'current',
    range: 36,
    heights: [-24, -1.6],
    slope: 0.8,
    perPlot: 50,
    thrives: (x, z) => 0.15 + patches(z, x, 15),
    sizes: [0.8, 1.9],
    submerged: 0.9,
    tints: ['#4fbf6a', '#8fd05a'],
  },
  kelp: {
    model: kelp,
    motion: 'current',
    range: 58,
    heights: [-28, -5.5],
    slope: 1,
    perPlot: 26,
    thrives: forest,
    sizes: [0.6, 1.5],
    submerged: KELP_HEIGHT,
    tints: ['#ffffff', '#ffe0a0', '#c8ffd8'],
  },
  staghorn: { ...CORAL, model: staghorn, perPlot: 32, tints: ['#ff6f91', '#ff9a4a', '#c084ff', '#5ff0d8'] },
  brainCoral: {
    ...CORAL,
    model: brainCoral,
    perPlot: 24,
    sizes: [0.5, 1.3],
    tints: ['#ffc857', '#ff8f9e', '#a8dc6a'],
  },
  tableCoral: { ...CORAL, model: tableCoral, perPlot: 20, tints: ['#ff8a5c', '#58d8c0', '#e888e0'] },
  sponge: {
    ...CORAL,
    model: sponge,
    heights: [-26, -2.5],
    perPlot: 16,
    tints: ['#a566ff', '#ffd23f', '#ff7a45'],
  },
  seaFan: {
    ...CORAL,
    model: seaFan,
    heights: [-26, -2.5],
    perPlot: 22,
    tints: ['#ff4f6a', '#e060e8', '#ffa040'],
  },
  seaLantern: {
    model: seaLantern,
    motion: 'current',
    range: 55,
    heights: [-80, -20],
    slope: 4,
    perPlot: 20,
    thrives: (x, z) => 0.25 + patches(x, z, 17),
    sizes: [0.7, 1.8],
    tints: ['#35f0e0', '#5a9bff', '#f070e0', '#35f0a0'],
  },
} satisfies Record<string, Species>;
