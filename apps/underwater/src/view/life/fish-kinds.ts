import type { BufferGeometry } from 'three';
import { butterflyfish, clownfish, jellyfish, lanternfish, manta, sardine, tang } from './fish-models';
import type { Motion } from './material';

/** A kind of swimmer, and how it schools. Lengths are metres. */
export interface FishKind {
  model(): BufferGeometry;
  motion: Motion;
  /** How many swim together. */
  count: number;
  /** The most schools at once. */
  schools: number;
  size: number;
  speed: number;
  /** The radius of a school. */
  spread: number;
  /** The least and most depth of water that it lives in. */
  waters: readonly [number, number];
  /** How far above the bed it likes to be. Without it, it keeps near the player's depth. */
  hover?: number;
  /** Whether it comes only at night and in the deep. */
  dark?: boolean;
}

const REEF = { motion: 'tail', schools: 3, waters: [2.2, 16] } as const;

/** All that swims. */
export const FISH_KINDS: readonly FishKind[] = [
  { ...REEF, model: tang, count: 16, size: 0.55, speed: 1.1, spread: 2.2, hover: 2.6 },
  { ...REEF, model: clownfish, count: 8, size: 0.42, speed: 0.6, spread: 1.3, hover: 1.6 },
  { ...REEF, model: butterflyfish, count: 13, size: 0.48, speed: 0.9, spread: 1.9, hover: 2.1 },
  {
    model: sardine,
    motion: 'tail',
    count: 60,
    schools: 2,
    size: 0.45,
    speed: 1.9,
    spread: 3,
    waters: [4, 90],
  },
  { model: manta, motion: 'wings', count: 1, schools: 2, size: 2.2, speed: 1.5, spread: 1, waters: [9, 90] },
  {
    model: lanternfish,
    motion: 'tail',
    count: 30,
    schools: 3,
    size: 0.36,
    speed: 1.2,
    spread: 2.4,
    waters: [3, 90],
    dark: true,
  },
  {
    model: jellyfish,
    motion: 'pulse',
    count: 5,
    schools: 3,
    size: 0.9,
    speed: 0.25,
    spread: 5,
    waters: [6, 90],
    dark: true,
  },
];
