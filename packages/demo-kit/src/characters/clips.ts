import { AnimationClip, InterpolateSmooth, NumberKeyframeTrack } from 'three';

/** Values for joints, evenly spaced over a clip, such as `{ 'leg.rotation[x]': [0.6, -0.6, 0.6] }`. Joints are found by name. */
export type Poses = Record<`${string}.${'position' | 'rotation' | 'scale'}[${'x' | 'y' | 'z'}]`, number[]>;

/** Builds a clip from poses. For a loop, end each list on its first value. */
export function createClip(name: string, seconds: number, poses: Poses): AnimationClip {
  const tracks = Object.entries(poses).map(([path, values]) => {
    const times = values.map((_, index) => (seconds * index) / Math.max(values.length - 1, 1));
    return new NumberKeyframeTrack(path, times, values, InterpolateSmooth);
  });
  return new AnimationClip(name, seconds, tracks);
}
