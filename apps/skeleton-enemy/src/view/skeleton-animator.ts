import { createAnimator } from '@tickwork/demo-kit';
import { MathUtils, type Object3D } from 'three';
import { settings } from '../sim/settings';
import { skeletonClips } from './skeleton-clips';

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
  const animator = createAnimator(rig, skeletonClips, FADE_SECONDS);
  const { walk, run } = skeletonClips;
  // Walk and run share a phase, so that their feet agree while they blend.
  let stride = 0;

  return {
    update(dt, speed, cue) {
      const moving = Math.min(speed / walkSpeed, 1);
      const running = MathUtils.clamp((speed - walkSpeed) / (topSpeed - walkSpeed), 0, 1);
      animator.blend(cue ? { [cue.clip]: 1 } : { idle: 1 - moving, walk: moving - running, run: running });
      stride = (stride + dt / MathUtils.lerp(walk.duration, run.duration, running)) % 1;
      animator.hold('walk', stride * walk.duration);
      animator.hold('run', stride * run.duration);
      if (cue) animator.hold(cue.clip, cue.time);
      animator.update(dt);
    },
    reset() {
      animator.play('idle');
      animator.settle();
    },
  };
}
