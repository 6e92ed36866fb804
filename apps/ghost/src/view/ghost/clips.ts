import { createClip } from '@tickwork/demo-kit';
import type { AnimationClip } from 'three';
import type { GhostPose } from '../../sim/protocol';

/** Where in their clips the blows are drawn, from 0 to 1. The view bends time so that this is when the sim's blow lands. */
export const DRAWN_BLOW = { sweep: 3 / 7, choke: 1 / 2 } as const;

const wave = (middle: number, swing: number, lag = 0): number[] =>
  Array.from({ length: 9 }, (_, key) => middle + swing * Math.sin((key / 8 - lag) * Math.PI * 2));
const mirrored = (angles: number[]): number[] => angles.map((angle) => -angle);

/** The clips of every ghost. They share joint names, so any model with those joints can play them. */
export const ghostClips: Record<GhostPose, AnimationClip> = {
  drift: createClip('drift', 3.2, {
    'body.position[y]': wave(0.1, 0.09),
    'torso.rotation[x]': wave(0.14, 0.04, 0.2),
    'head.rotation[y]': [0, 0.4, 0.45, 0.4, 0, -0.45, -0.4, -0.45, 0],
    'head.rotation[z]': [0.2, 0.2, 0.25, -0.4, -0.35, -0.35, 0.1, 0.25, 0.2],
    'head.rotation[x]': [-0.3, -0.3],
    'leftArm.rotation[x]': wave(-0.35, 0.15, 0.1),
    'rightArm.rotation[x]': wave(-0.35, 0.15, 0.4),
    'leftArm.rotation[z]': wave(0.3, 0.08, 0.25),
    'rightArm.rotation[z]': wave(-0.3, -0.08, 0.25),
    'leftForearm.rotation[x]': wave(-0.6, 0.2, 0.3),
    'rightForearm.rotation[x]': wave(-0.6, 0.2, 0.6),
    'skirt.rotation[x]': wave(0.16, 0.07, 0.15),
    'hem.rotation[x]': wave(0.25, 0.16, 0.35),
    'hem.rotation[z]': wave(0, 0.14, 0.1),
  }),
  chase: createClip('chase', 0.7, {
    'body.position[y]': wave(0.22, 0.05),
    'torso.rotation[x]': wave(0.55, 0.05),
    'torso.rotation[y]': wave(0, 0.16),
    'head.rotation[x]': [-0.85, -0.85],
    'head.rotation[z]': [0, 0.2, -0.12, 0.16, -0.2, 0],
    'jaw.position[y]': wave(-0.09, 0.02),
    'leftArm.rotation[x]': wave(-1.95, 0.3),
    'rightArm.rotation[x]': wave(-1.95, -0.3),
    'leftArm.rotation[z]': [0.35, 0.35],
    'rightArm.rotation[z]': [-0.35, -0.35],
    'leftForearm.rotation[x]': wave(-0.3, 0.25, 0.2),
    'rightForearm.rotation[x]': wave(-0.3, -0.25, 0.2),
    'skirt.rotation[x]': wave(0.75, 0.1),
    'hem.rotation[x]': wave(0.45, 0.28, 0.25),
  }),
  sweep: createClip('sweep', 1, {
    'body.position[y]': [0.15, 0.35, 0.45, 0.05, 0, 0.03, 0.08, 0.12],
    'torso.rotation[x]': [0.3, -0.1, -0.3, 0.5, 0.6, 0.5, 0.35, 0.25],
    'torso.rotation[y]': [0, -0.8, -1.25, 0.2, 1.25, 1.1, 0.5, 0],
    'head.rotation[x]': [-0.5, -0.2, -0.1, -0.7, -0.7, -0.6, -0.5, -0.4],
    'head.rotation[y]': [0, 0.6, 0.9, -0.1, -0.8, -0.7, -0.3, 0],
    'jaw.position[y]': [-0.03, -0.07, -0.13, -0.13, -0.1, -0.05, -0.02, 0],
    'rightArm.rotation[x]': [-1.2, -0.8, -0.3, -1.9, -2, -1.6, -1.1, -0.7],
    'rightArm.rotation[z]': [-0.4, -1.6, -2.2, -0.5, 0.5, 0.4, 0, -0.3],
    'rightForearm.rotation[x]': [-0.4, -0.9, -1.1, 0, -0.3, -0.6, -0.6, -0.5],
    'leftArm.rotation[z]': [0.3, 0.9, 1.3, 1.1, 1.4, 1, 0.6, 0.3],
    'skirt.rotation[y]': [0, -0.2, -0.7, -0.3, 0.8, 1, 0.5, 0],
    'hem.rotation[z]': [0, 0.2, 0.4, -0.1, -0.5, -0.3, 0.1, 0],
  }),
  choke: createClip('choke', 1, {
    'body.position[y]': [0.15, 0.05, 0.25, 0.45, 0.65, 0.6, 0.5, 0.25, 0.12],
    'torso.rotation[x]': [0.4, 0.55, 0.3, 0.15, 0.45, 0.1, -0.2, 0, 0.2],
    'head.rotation[x]': [-0.6, -0.6, -0.3, -0.1, -0.3, -0.6, -0.9, -0.6, -0.4],
    'head.rotation[z]': [0, 0, 0.5, -0.5, 0, 0.15, -0.15, 0, 0],
    'jaw.position[y]': [0, -0.02, -0.04, -0.08, -0.17, -0.16, -0.14, -0.05, 0],
    'leftArm.rotation[x]': [-1.5, -1.6, -1.5, -1.4, -1.6, -1.4, -0.8, -0.6, -0.5],
    'rightArm.rotation[x]': [-1.5, -1.6, -1.5, -1.4, -1.6, -1.4, -0.8, -0.6, -0.5],
    'leftArm.rotation[z]': [0.9, -0.1, -0.15, -0.15, -0.22, -0.1, 1.3, 0.9, 0.3],
    'rightArm.rotation[z]': mirrored([0.9, -0.1, -0.15, -0.15, -0.22, -0.1, 1.3, 0.9, 0.3]),
    'skirt.rotation[x]': [0.5, 0.3, 0.2, 0.3, 0.45, 0.2, 0, 0.1, 0.15],
    'hem.rotation[z]': [0, 0.2, -0.2, 0.25, -0.3, 0.25, -0.15, 0.1, 0],
  }),
  door: createClip('door', 1.6, {
    'body.position[y]': wave(0.08, 0.03),
    'body.position[z]': [-0.4, -0.4],
    'torso.rotation[x]': [0.2, 0.25, 0.2],
    'head.rotation[x]': [-0.3, -0.3],
    'head.rotation[z]': [0.55, 0.7, 0.55],
    'rightArm.rotation[x]': [-1.2, -1.2, -1.45, -1.2, -1.45, -1.2, -1.45, -1.2, -1.2],
    'rightForearm.rotation[x]': [-1.5, -1.6, -0.7, -1.6, -0.7, -1.6, -0.7, -1.4, -1.5],
    'leftArm.rotation[x]': [-0.9, -1, -0.9],
    'leftArm.rotation[z]': [0.4, 0.4],
    'leftForearm.rotation[x]': [-1.2, -1.1, -1.2],
    'hem.rotation[x]': wave(0.05, 0.1),
  }),
};
