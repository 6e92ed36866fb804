import { type AnimationAction, type AnimationClip, AnimationMixer, MathUtils, type Object3D } from 'three';

/** Cross-fades a character's clips. Each loops by itself, or takes its time and weight from the sim. */
export interface Animator<Clip extends string> {
  /** Fades to a clip from its start, unless it is playing already. */
  play(clip: Clip): void;
  /** Fades to a mix of clips, whose weights add up to 1. */
  blend(weights: Partial<Record<Clip, number>>): void;
  /** Stops a clip at so many seconds, or at its end, until {@link play} starts it anew. Call it on each frame to follow the sim. */
  hold(clip: Clip, seconds: number): void;
  /** Ends the fades at once. */
  settle(): void;
  /** Moves the clips and fades on by `dt` seconds. */
  update(dt: number): void;
}

/** A clip that has faded below this weight is not worth evaluating. */
const UNSEEN = 1e-3;

/** Animates the named joints under `root`, starting with the first of `clips`. */
export function createAnimator<Clip extends string>(
  root: Object3D,
  clips: Record<Clip, AnimationClip>,
  fadeSeconds = 0.15,
): Animator<Clip> {
  const mixer = new AnimationMixer(root);
  const actions = new Map<Clip, AnimationAction>();
  let goals: Partial<Record<Clip, number>> = {};

  function actionOf(clip: Clip): AnimationAction {
    let action = actions.get(clip);
    if (!action) {
      action = mixer.clipAction(clips[clip]).setEffectiveWeight(0).play();
      actions.set(clip, action);
    }
    return action;
  }

  /** Every weight goes the same share of its way, so they keep adding up to 1. */
  function fade(share: number): void {
    for (const [clip, action] of actions) {
      const goal = goals[clip] ?? 0;
      const weight = MathUtils.lerp(action.weight, goal, share);
      action.weight = goal === 0 && weight < UNSEEN ? 0 : weight;
    }
  }

  const animator: Animator<Clip> = {
    play(clip) {
      if (goals[clip] === 1) return;
      actionOf(clip).reset();
      goals = {};
      goals[clip] = 1;
    },
    blend(weights) {
      goals = { ...weights };
      for (const clip in goals) actionOf(clip);
    },
    hold(clip, seconds) {
      const action = actionOf(clip);
      action.paused = true;
      action.time = Math.min(seconds, clips[clip].duration);
    },
    settle: () => fade(1),
    update(dt) {
      // 95% of a fade is over in `fadeSeconds`.
      fade(1 - Math.exp((-3 * dt) / fadeSeconds));
      mixer.update(dt);
    },
  };
  animator.play(Object.keys(clips)[0] as Clip);
  animator.settle();
  return animator;
}
