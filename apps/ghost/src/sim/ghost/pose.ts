// How a ghost holds itself. The sim decides that, since it sees from there, and the view plays the clip of the same name.
import type { GhostPose } from '../protocol';
import { ATTACKS, EYE_RISE, WANDER } from '../settings';
import type { Ghost } from './ghost';

/** Above this share of its wandering speed, it leans into the run. */
const HURRY = 1.3;

/** Follows from what is saved, and so is not saved itself. */
export function poseOf({ state, brain, speed }: Ghost): GhostPose {
  if (state.attack) return state.attack.kind;
  if (state.door) return 'door';
  return brain.current === 'chase' || speed > WANDER.speed * HURRY ? 'chase' : 'drift';
}

/** How far it is through its attack, from 0 to 1. */
export function attackProgress({ state: { attack }, brain }: Ghost): number {
  return attack ? brain.timeInState / ATTACKS[attack.kind].clip : 0;
}

/** The height of its eye at this moment of its pose. */
export function eyeHeightOf(ghost: Ghost): number {
  const keys = EYE_RISE[poseOf(ghost)];
  const at = Math.min(attackProgress(ghost), 1) * (keys.length - 1);
  const [from, to] = [keys[Math.floor(at)], keys[Math.ceil(at)]];
  return ghost.settings.eyeHeight + from + (to - from) * (at % 1);
}
