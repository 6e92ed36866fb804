import { createPoseTrail, palette } from '@tickwork/demo-kit';
import { STEP } from '@tickwork/demo-kit/sim';
import { createSensesOverlay, type SensesOverlay } from '@tickwork/perception/three';
import { Group, MathUtils, MeshBasicMaterial, type Object3D, Sprite, SpriteMaterial } from 'three';
import { settings } from '../sim/settings';
import { eyeOf } from '../sim/sight';
import type { SkeletonView } from '../sim/sim';
import { addSilhouette, STATE_COLORS, sketched } from './look';
import { type Cue, createSkeletonAnimator } from './skeleton-animator';
import { createSkeletonRig } from './skeleton-rig';

const { hitsToDie, corpseSeconds } = settings.skeleton;
const SINK_SECONDS = 0.8;
const PIPS = {
  left: new SpriteMaterial({ color: palette.red, fog: false }),
  lost: new SpriteMaterial({ color: palette.ink, fog: false }),
};

function cueOf({ machine, swing }: SkeletonView, alpha: number): Cue | undefined {
  const behind = (1 - alpha) * STEP;
  if (swing) return { clip: swing.kind, time: Math.max(0, swing.step * STEP - behind) };
  const time = Math.max(0, (machine?.timeInState ?? 0) - behind);
  if (machine?.current === 'damage') return { clip: 'damage', time };
  return machine?.current === 'die' ? { clip: 'death', time } : undefined;
}

/** The drawing of one skeleton. Figures are pooled too, and `show` starts a new life. */
export class SkeletonFigure {
  readonly object = new Group();
  readonly #bone = sketched();
  readonly #eyes = new MeshBasicMaterial();
  readonly #rig = createSkeletonRig(this.#bone, this.#eyes);
  readonly #silhouette = addSilhouette(this.#rig, '#8492c4');
  readonly #animator = createSkeletonAnimator(this.#rig);
  readonly #neck = this.#rig.getObjectByName('neck') as Object3D;
  readonly #bar = new Group();
  readonly #pips = Array.from({ length: hitsToDie }, () => new Sprite(PIPS.left));
  #trail = createPoseTrail({ x: 0, z: 0 });
  #heights = [0, 0];
  #overlay: SensesOverlay | undefined;

  constructor() {
    // Brighter and warmer than white, so that bone stands out from stone in the blue light.
    this.#bone.color.setRGB(2, 1.75, 1.25);
    for (const [i, pip] of this.#pips.entries()) {
      pip.position.x = (i - (hitsToDie - 1) / 2) * 0.2;
      pip.scale.set(0.16, 0.11, 1);
    }
    this.object.add(this.#rig, this.#bar.add(...this.#pips));
  }

  /** Starts to show a skeleton. */
  show(skeleton: SkeletonView): void {
    this.#trail = createPoseTrail(skeleton);
    this.#heights = [skeleton.y, skeleton.y];
    this.#animator.reset();
    (this.#rig.getObjectByName('helmet') as Object3D).visible = skeleton.runs;
    this.#overlay?.dispose();
    // Laid on the ground, where its edge can be judged against the player's feet.
    this.#overlay = createSensesOverlay(skeleton.senses, {
      color: STATE_COLORS.idle,
      opacity: 0.04,
      groundHeight: 0.12,
    });
    this.object.add(this.#overlay.object);
  }

  /** Notes where it is after a step. */
  record(skeleton: SkeletonView): void {
    this.#trail.record(skeleton);
    this.#heights = [this.#heights[1], skeleton.y];
  }

  /** Poses it for a frame, with or without its cone and ranges. */
  draw(skeleton: SkeletonView, dt: number, alpha: number, cone: boolean): void {
    const { current = 'idle', timeInState = 0 } = skeleton.machine ?? {};
    const dead = current === 'die';
    const { position, rotation } = this.#rig;
    this.#trail.place(this.#rig, alpha);
    position.y = MathUtils.lerp(this.#heights[0], this.#heights[1], alpha);
    if (dead)
      position.y -= 0.6 * MathUtils.smoothstep(timeInState, corpseSeconds - SINK_SECONDS, corpseSeconds);
    this.#animator.update(dt, this.#trail.stride() / STEP, cueOf(skeleton, alpha));
    this.#neck.rotation.y = dead ? 0 : skeleton.neck;

    const flash = dead || current === 'damage' ? Math.max(0, 1 - timeInState * 6) : 0;
    this.#bone.emissive.setRGB(flash, flash * 0.5, flash * 0.2);
    this.#eyes.color.set(STATE_COLORS[current]);
    this.#eyes.visible = !dead;
    const standing = !dead && position.y >= 0;
    this.#silhouette.visible = standing;
    this.#bar.visible = standing && skeleton.hits > 0;
    this.#bar.position.set(position.x, position.y + 2.6, position.z);
    for (const [i, pip] of this.#pips.entries())
      pip.material = i < hitsToDie - skeleton.hits ? PIPS.left : PIPS.lost;

    if (!this.#overlay) return;
    this.#overlay.object.visible = cone && standing;
    const { forward } = eyeOf({ ...skeleton, heading: rotation.y });
    this.#overlay.update({ position, forward }, skeleton.target ? 1 : 0);
  }
}
