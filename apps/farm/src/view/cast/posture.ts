import type { Person } from '@tickwork/demo-kit';
import { Group, MathUtils, type Object3D } from 'three';
import { type Prop, scenes } from '../../sim/content/scenes';
import type { Frame } from '../layer';
import { QUARTER, SIDES } from '../scenery/site';

/** In metres: the top of a bench, and the underside of a thigh at size 1. */
const [SEAT, THIGH] = [0.5, 0.47];
const HOP = 0.22;
/** In radians a second. */
const BEAT = 5;
const BENCHES: readonly Prop[] = scenes.town.props.filter(({ kind }) => kind === 'bench');

/** What a villager does on the spot, over whichever clip plays. */
export type Posture = 'stand' | 'sit' | 'dance';

/** The bench that someone at `x` would sit on. */
export function benchAt(x: number): Prop | undefined {
  return BENCHES.find((bench) => Math.abs(x - bench.x) < bench.width);
}

/** Hangs a limb from a joint of its own, which the clips leave alone. */
function pivotOf(root: Object3D, name: string): Object3D {
  const limb = root.getObjectByName(name) as Object3D;
  const pivot = new Group();
  pivot.position.copy(limb.position);
  limb.position.set(0, 0, 0);
  limb.parent?.add(pivot);
  return pivot.add(limb);
}

/** Returns what eases a person into a posture. Call it after they are placed: a bench is solid, so its sitters' bodies stand before it. */
export function createPosture({ root }: Person): (posture: Posture, frame: Frame) => void {
  const hips = ['rightLeg', 'leftLeg'].map((name) => pivotOf(root, name));
  const shoulders = ['rightArm', 'leftArm'].map((name) => pivotOf(root, name));
  let [sitting, dancing, isNew] = [0, 0, true];
  return (posture, { dt, time }) => {
    // Whoever is seated when the player walks in does not sit down again.
    const easing = isNew ? Infinity : dt;
    isNew = false;
    sitting = MathUtils.damp(sitting, Number(posture === 'sit'), 8, easing);
    dancing = MathUtils.damp(dancing, Number(posture === 'dance'), 8, easing);
    const { position, rotation, scale } = root;
    const bench = benchAt(position.x);
    if (bench) position.z = MathUtils.lerp(position.z, bench.z + 0.05, sitting);
    const beat = Math.sin(time * BEAT + position.x);
    position.y += sitting * (SEAT - THIGH * scale.y) + dancing * HOP * Math.abs(beat);
    rotation.y += dancing * 0.5 * beat;
    for (const [i, side] of SIDES.entries()) {
      hips[i].rotation.x = -sitting * 0.85 * QUARTER + dancing * side * 0.4 * beat;
      shoulders[i].rotation.set(-sitting * 0.5, 0, dancing * (side * 2.2 + 0.35 * beat));
    }
  };
}
