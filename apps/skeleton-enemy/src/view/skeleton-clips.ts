// A limb swings forward with a negative turn about X. Clips take their lengths from the settings, so they match the rules.
import { createClip, type Poses } from '@tickwork/demo-kit';
import type { AnimationClip } from 'three';
import { settings } from '../sim/settings';

/** What a skeleton can be seen doing. */
export type SkeletonClip = 'idle' | 'walk' | 'run' | 'attack' | 'special' | 'damage' | 'death';

const { swings, skeleton } = settings;

/** One stride with each leg. */
function gait(stride: number, knee: number, lean: number, bounce: number): Poses {
  const wave = (size: number, shift = 0, middle = 0): number[] =>
    Array.from({ length: 9 }, (_, i) => middle + size * Math.sin((i / 8 + shift) * 2 * Math.PI));
  const bend = (shift: number): number[] => wave(knee, shift).map((angle) => 0.15 + Math.max(0, angle));
  return {
    'hips.position[y]': wave(1).map((spread) => bounce * (0.4 - Math.abs(spread))),
    'hips.rotation[y]': wave(-0.16),
    'leftLeg.rotation[x]': wave(stride, 0, -0.15),
    'rightLeg.rotation[x]': wave(stride, 0.5, -0.15),
    'leftKnee.rotation[x]': bend(-0.2),
    'rightKnee.rotation[x]': bend(0.3),
    'spine.rotation[x]': [lean, lean],
    'spine.rotation[y]': wave(0.3),
    'spine.rotation[z]': wave(0.07, 0.25),
    'skull.rotation[x]': [-lean - 0.2, -lean - 0.2],
    'skull.rotation[z]': wave(0.12, 0.6),
    'jaw.rotation[x]': [0.1, 0.45, 0.1, 0.45, 0.1],
    'leftArm.rotation[x]': wave(stride * 0.8, 0.5, -0.4),
    'leftArm.rotation[z]': [0.25, 0.25],
    'leftElbow.rotation[x]': wave(0.25, 0.4, -0.5 - lean),
    'rightArm.rotation[x]': wave(0.25, 0, -0.2 - lean * 3),
    'rightArm.rotation[z]': [-0.35, -0.35],
    'rightElbow.rotation[x]': [-0.9, -0.9],
  };
}

/** The clips of every skeleton. */
export const skeletonClips: Record<SkeletonClip, AnimationClip> = {
  idle: createClip('idle', 3.2, {
    'hips.position[y]': [-0.02, -0.045, -0.02, -0.045, -0.02],
    'hips.rotation[z]': [0, 0.05, 0, -0.05, 0],
    'spine.rotation[x]': [0.08, 0.16, 0.08, 0.16, 0.08],
    'spine.rotation[z]': [0, -0.1, 0, 0.1, 0],
    'skull.rotation[x]': [-0.3, -0.3],
    'skull.rotation[z]': [0, 0.22, 0, -0.18, 0],
    'jaw.rotation[x]': [0.1, 0.1, 0.1, 0.4, 0.05, 0.4, 0.05, 0.4, 0.1, 0.1, 0.15, 0.2, 0.15, 0.1, 0.1, 0.1],
    'leftArm.rotation[z]': [0.2, 0.3, 0.2],
    'leftElbow.rotation[x]': [-0.3, -0.5, -0.3],
    'rightArm.rotation[z]': [-0.25, -0.35, -0.25],
    'rightElbow.rotation[x]': [-0.5, -0.35, -0.5],
    'sword.rotation[x]': [0.8, 0.8],
    'leftLeg.rotation[x]': [-0.22, -0.3, -0.22, -0.3, -0.22],
    'leftLeg.rotation[z]': [0.1, 0.05, 0.1, 0.15, 0.1],
    'leftKnee.rotation[x]': [0.3, 0.45, 0.3, 0.45, 0.3],
    'rightLeg.rotation[z]': [-0.1, -0.15, -0.1, -0.05, -0.1],
    'rightKnee.rotation[x]': [0.2, 0.3, 0.2, 0.3, 0.2],
  }),
  walk: createClip('walk', 1, gait(0.5, 0.9, 0.14, 0.07)),
  run: createClip('run', 0.7, gait(0.85, 1.5, 0.42, 0.12)),
  // The blow lands on the fifth key.
  attack: createClip('attack', swings.attack.seconds, {
    'hips.position[y]': [-0.05, -0.03, -0.02, -0.02, -0.16, -0.18, -0.14, -0.1, -0.06, -0.05],
    'hips.position[z]': [0, -0.05, -0.1, -0.08, 0.28, 0.32, 0.25, 0.14, 0.04, 0],
    'spine.rotation[x]': [0.1, -0.05, -0.25, -0.3, 0.45, 0.55, 0.45, 0.3, 0.15, 0.1],
    'spine.rotation[y]': [0, -0.3, -0.6, -0.65, 0.35, 0.55, 0.45, 0.25, 0.1, 0],
    'skull.rotation[x]': [-0.2, -0.1, 0, 0, -0.5, -0.6, -0.5, -0.4, -0.25, -0.2],
    'jaw.rotation[x]': [0.1, 0.3, 0.6, 0.7, 0.1, 0, 0.1, 0.2, 0.1, 0.1],
    'rightArm.rotation[x]': [-0.6, -1.6, -2.5, -2.7, -1.3, -0.7, -0.5, -0.5, -0.5, -0.6],
    'rightArm.rotation[z]': [-0.3, -0.45, -0.4, -0.3, -0.1, 0.1, 0, -0.1, -0.25, -0.3],
    'rightElbow.rotation[x]': [-0.9, -1, -1, -0.9, -0.15, -0.1, -0.3, -0.6, -0.8, -0.9],
    'sword.rotation[x]': [0.2, 0.2, 0.3, 0.4, 1.1, 1, 0.7, 0.4, 0.2, 0.2],
    'leftArm.rotation[x]': [-0.4, -0.9, -1.2, -1.2, 0.4, 0.6, 0.4, 0, -0.3, -0.4],
    'leftArm.rotation[z]': [0.4, 0.4],
    'leftElbow.rotation[x]': [-0.7, -0.7],
    'leftLeg.rotation[x]': [-0.4, -0.4, -0.45, -0.7, -0.85, -0.85, -0.75, -0.6, -0.45, -0.4],
    'leftKnee.rotation[x]': [0.4, 0.3, 0.3, 0.8, 0.9, 0.95, 0.8, 0.6, 0.45, 0.4],
    'rightLeg.rotation[x]': [0.1, 0.05, 0, 0, 0.4, 0.45, 0.35, 0.25, 0.15, 0.1],
    'rightKnee.rotation[x]': [0.3, 0.3],
  }),
  // A crouch, a leap and a two-handed chop on the seventh key. The height of the leap is the sim's.
  special: createClip('special', swings.special.seconds, {
    'hips.position[y]': [-0.05, -0.22, -0.36, 0, 0, 0, -0.36, -0.42, -0.34, -0.16, -0.05],
    'spine.rotation[x]': [0.1, 0.4, 0.6, -0.2, -0.5, -0.4, 0.75, 0.85, 0.7, 0.35, 0.1],
    'skull.rotation[x]': [-0.2, -0.5, -0.7, -0.2, 0, 0, -0.7, -0.8, -0.7, -0.4, -0.2],
    'jaw.rotation[x]': [0.1, 0.2, 0.4, 0.8, 0.8, 0.8, 0.1, 0, 0.3, 0.1, 0.1],
    'rightArm.rotation[x]': [-0.6, 0.3, 0.6, -2.2, -2.9, -2.9, -1.4, -1.2, -1.1, -0.8, -0.6],
    'leftArm.rotation[x]': [-0.4, 0.3, 0.6, -2.2, -2.9, -2.9, -1.4, -1.2, -1.1, -0.7, -0.4],
    'rightArm.rotation[z]': [-0.3, -0.5, -0.5, 0, 0.3, 0.35, 0.4, 0.4, 0.3, 0, -0.3],
    'leftArm.rotation[z]': [0.4, 0.5, 0.5, 0, -0.3, -0.35, -0.4, -0.4, -0.3, 0, 0.4],
    'rightElbow.rotation[x]': [-0.9, -0.6, -0.5, -0.6, -0.9, -0.7, -0.1, -0.1, -0.2, -0.6, -0.9],
    'leftElbow.rotation[x]': [-0.7, -0.6, -0.5, -0.6, -0.9, -0.7, -0.1, -0.1, -0.2, -0.5, -0.7],
    'sword.rotation[x]': [0.2, 0.4, 0.5, 0.5, 0.6, 0.8, 1.1, 0.9, 0.8, 0.5, 0.2],
    'leftLeg.rotation[x]': [-0.4, -0.8, -1.1, -0.1, -0.9, -0.7, -1.2, -1.3, -1.1, -0.7, -0.4],
    'rightLeg.rotation[x]': [0.1, -0.5, -0.8, 0.2, 0.3, 0, -0.5, -0.6, -0.5, -0.2, 0.1],
    'leftKnee.rotation[x]': [0.4, 1.3, 1.8, 0.2, 1.6, 1, 1.6, 1.8, 1.6, 1, 0.4],
    'rightKnee.rotation[x]': [0.3, 1.3, 1.8, 0.2, 1.4, 1, 1.7, 1.9, 1.6, 1, 0.3],
  }),
  damage: createClip('damage', skeleton.staggerSeconds, {
    'hips.position[y]': [-0.02, -0.06, -0.12, -0.08, -0.03],
    'hips.position[z]': [-0.08, -0.26, -0.24, -0.1, 0],
    'spine.rotation[x]': [-0.3, -0.6, -0.3, 0.2, 0.1],
    'spine.rotation[y]': [0.1, 0.4, 0.2, -0.1, 0],
    'skull.position[y]': [0.04, 0.2, 0.1, 0, 0],
    'skull.rotation[x]': [-0.3, -0.5, 0.1, 0, -0.3],
    'jaw.rotation[x]': [0.5, 0.9, 0.6, 0.2, 0.1],
    'leftArm.rotation[z]': [0.7, 1.4, 1, 0.5, 0.2],
    'rightArm.rotation[z]': [-0.7, -1.3, -1, -0.5, -0.25],
    'leftElbow.rotation[x]': [-0.6, -1.2, -0.8, -0.5, -0.3],
    'rightElbow.rotation[x]': [-0.6, -1.1, -0.8, -0.6, -0.5],
    'leftLeg.rotation[x]': [-0.4, -0.9, -0.7, -0.4, -0.2],
    'leftKnee.rotation[x]': [0.4, 0.8, 0.6, 0.5, 0.3],
    'rightKnee.rotation[x]': [0.2, 0.4, 0.7, 0.5, 0.2],
  }),
  // It sags, falls on its back and comes apart. Lying down, a joint's Y runs along the ground.
  death: createClip('death', skeleton.deathSeconds, {
    'hips.position[y]': [0, -0.06, -0.3, -0.62, -0.8, -0.74, -0.8, -0.8, -0.8],
    'hips.position[z]': [0, -0.15, -0.2, -0.25, -0.3, -0.3, -0.3, -0.3, -0.3],
    'hips.rotation[x]': [0, -0.15, -0.3, -0.9, -1.55, -1.45, -1.57, -1.57, -1.57],
    'spine.rotation[x]': [-0.3, -0.5, 0.4, 0.4, 0, 0.1, 0, 0, 0],
    'spine.rotation[z]': [0, 0, 0, 0.1, 0.2, 0.3, 0.3, 0.3, 0.3],
    'spine.position[y]': [0, 0, 0, 0, 0.04, 0.12, 0.14, 0.14, 0.14],
    'skull.position[y]': [0, 0.3, 0.5, 0.4, 0.25, 0.4, 0.5, 0.55, 0.55],
    'skull.position[z]': [0, 0, 0, 0.1, 0.1, 0.35, 0.1, 0.14, 0.1],
    'skull.rotation[z]': [0, 0.2, 0.5, 0.3, 0, -0.5, -0.9, -1, -1],
    'jaw.rotation[x]': [0.4, 0.9, 0.9, 0.5, 0.2, 0.9, 0.6, 0.8, 0.8],
    'leftArm.rotation[z]': [0.6, 1.6, 1.2, 1, 1.3, 1.7, 1.8, 1.8, 1.8],
    'leftArm.position[x]': [0, 0, 0, 0, 0.05, 0.2, 0.25, 0.25, 0.25],
    'leftElbow.rotation[z]': [0, 0.4, 0.2, 0.2, 0.5, 0.9, 1, 1, 1],
    'rightArm.rotation[z]': [-0.6, -1.5, -1.1, -0.8, -0.8, -1, -1.1, -1.1, -1.1],
    'sword.rotation[y]': [0, 0, -0.3, -0.8, -1.4, -1.57, -1.57, -1.57, -1.57],
    'sword.position[y]': [0, 0, -0.05, -0.15, -0.25, -0.3, -0.3, -0.3, -0.3],
    'leftLeg.rotation[x]': [-0.2, -0.5, -0.8, -0.7, -0.5, -0.4, 0, 0, 0],
    'rightLeg.rotation[x]': [0, -0.1, -0.6, -0.6, -0.3, -0.5, -0.1, 0, 0],
    'leftLeg.rotation[z]': [0.1, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.6, 0.6],
    'rightLeg.rotation[z]': [-0.1, -0.1, -0.2, -0.2, -0.3, -0.3, -0.3, -0.3, -0.3],
    'leftKnee.rotation[x]': [0.3, 0.7, 1.7, 1.4, 0.6, 0.3, 0, 0, 0],
    'leftKnee.rotation[z]': [0, 0, 0, 0, -0.3, -0.8, -1, -1, -1],
    'rightKnee.rotation[x]': [0.2, 0.6, 1.7, 1.3, 0.4, 0.4, 0.1, 0, 0],
  }),
};
