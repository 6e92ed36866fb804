import type { AnimationClip } from 'three';
import { createClip } from './clips';

/** What a person can be seen doing. */
export type PersonClip = 'idle' | 'walk' | 'run' | 'talk' | 'work';

function gait(name: string, seconds: number, swing: number, bounce: number, lean: number): AnimationClip {
  const [forth, back] = [
    [0, swing, 0, -swing, 0],
    [0, -swing, 0, swing, 0],
  ];
  return createClip(name, seconds, {
    'leftLeg.rotation[x]': forth,
    'rightLeg.rotation[x]': back,
    'leftArm.rotation[x]': back,
    'rightArm.rotation[x]': forth.map((angle) => angle * 0.7),
    'body.position[y]': [bounce, 0, bounce, 0, bounce],
    'torso.rotation[x]': [lean, lean],
    'torso.rotation[y]': forth.map((angle) => angle * 0.12),
  });
}

/** The seconds of one stroke of the `work` clip. */
export const WORK_SECONDS = 0.5;

/** The clips of every person. */
export const personClips: Record<PersonClip, AnimationClip> = {
  idle: createClip('idle', 4, {
    'torso.scale[y]': [1, 1.03, 1, 1.03, 1],
    'head.rotation[y]': [0, 0.25, 0, -0.25, 0],
    'leftArm.rotation[z]': [0.08, 0.14, 0.08, 0.14, 0.08],
    'rightArm.rotation[z]': [-0.08, -0.14, -0.08, -0.14, -0.08],
  }),
  walk: gait('walk', 0.8, 0.65, 0.05, 0.04),
  run: gait('run', 0.45, 1.05, 0.12, 0.25),
  talk: createClip('talk', 1.8, {
    'head.rotation[x]': [0, 0.12, -0.08, 0.1, -0.05, 0],
    'leftArm.rotation[x]': [-0.5, -1.3, -0.9, -1.4, -0.5],
    'leftArm.rotation[z]': [0.2, 0.5, 0.2],
    'rightArm.rotation[x]': [-0.3, -0.1, -0.7, -0.3],
  }),
  work: createClip('work', WORK_SECONDS, {
    'rightArm.rotation[x]': [-0.6, -2.2, -0.3, -0.2, -0.6],
    'leftArm.rotation[x]': [-0.5, -1.6, -0.5, -0.4, -0.5],
    'torso.rotation[x]': [0.05, -0.15, 0.4, 0.3, 0.05],
  }),
};
