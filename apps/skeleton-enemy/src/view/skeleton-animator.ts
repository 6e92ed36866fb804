import { AnimationMixer, LoopOnce, MathUtils, type Object3D } from 'three';
import { settings } from '../sim/settings';
import { type SkeletonClip, skeletonClips } from './skeleton-clips';

const { walkSpeed, topSpeed } = settings.skeleton;
const FADE_SECONDS = 0.12;

/** A clip that the sim times, and the seconds into it. */
export interface Cue {
  clip: 'attack' | 'special' | 'damage' | 'death';
  time: number;
}

/** Poses one skeleton. */
export interface SkeletonAnimator {
  /** Fades toward the cue or, with none, toward idle, walk and run blended by `speed`. */
  update(dt: number, speed: number, cue: Cue | undefined): void;
  /** Goes back to idle with no fade, for a new life. */
  reset(): void;
}

/** Cross-fades a rig's clips. Their times are set from outside, so a sword comes down on the very step of its blow. */
export function createSkeletonAnimator(rig: Object3D): SkeletonAnimator {
  const mixer = new AnimationMixer(rig);
  const actions = Object.values(skeletonClips).map((clip) => {
    const action = mixer.clipAction(clip).setLoop(LoopOnce, 1).play();
    action.paused = true;
    return action;
  });
  const { idle, walk, run } = skeletonClips;
  const action = (name: SkeletonClip) => mixer.clipAction(skeletonClips[name]);
  // Walk and run share a phase, so that their feet agree while they blend.
  let stride = 0;

  return {
    update(dt, speed, cue) {
      const moving = Math.min(speed / walkSpeed, 1);
      const running = MathUtils.clamp((speed - walkSpeed) / (topSpeed - walkSpeed), 0, 1);
      const goals: Partial<Record<string, number>> = cue
        ? { [cue.clip]: 1 }
        : { idle: 1 - moving, walk: moving - running, run: running };
      stride = (stride + dt / MathUtils.lerp(walk.duration, run.duration, running)) % 1;
      action('idle').time = (action('idle').time + dt) % idle.duration;
      action('walk').time = stride * walk.duration;
      action('run').time = stride * run.duration;
      if (cue) action(cue.clip).time = Math.min(cue.time, skeletonClips[cue.clip].duration);
      // Every weight eases at one rate, so they keep adding up to 1.
      for (const each of actions)
        each.weight = MathUtils.damp(each.weight, goals[each.getClip().name] ?? 0, 3 / FADE_SECONDS, dt);
      mixer.update(0);
    },
    reset() {
      for (const each of actions) each.weight = each === action('idle') ? 1 : 0;
    },
  };
}
