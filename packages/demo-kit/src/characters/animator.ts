import { type AnimationClip, AnimationMixer, type Object3D } from 'three';

/** Plays one of a character's clips at a time, cross-fading between them. */
export interface Animator<Clip extends string> {
  /** Fades to a looping clip, unless it is playing already. */
  play(clip: Clip): void;
  /** Moves the clips and fades on by `dt` seconds. */
  update(dt: number): void;
}

/** Animates the named joints under `root`, starting with the first of `clips`. */
export function createAnimator<Clip extends string>(
  root: Object3D,
  clips: Record<Clip, AnimationClip>,
  fadeSeconds = 0.15,
): Animator<Clip> {
  const mixer = new AnimationMixer(root);
  let playing = mixer.clipAction(Object.values<AnimationClip>(clips)[0]).play();
  return {
    play(clip) {
      const next = mixer.clipAction(clips[clip]);
      if (next !== playing) playing = next.reset().play().crossFadeFrom(playing, fadeSeconds);
    },
    update: (dt) => void mixer.update(dt),
  };
}
