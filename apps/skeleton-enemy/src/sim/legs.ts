import { stepsIn } from '@tickwork/demo-kit/sim';
import { settings } from './settings';
import { placeOfTarget } from './sight';
import type { Skeleton } from './world';

const { walkSpeed, topSpeed, lookRound: round } = settings.skeleton;

/** Stops where it is. */
export function standStill(skeleton: Skeleton): void {
  skeleton.agent?.stop();
  skeleton.waited = 0;
}

/** Turns to where it last sensed a target. After a stagger it is looking for the shooter instead. */
export function faceLastKnown({ agent, senses, machine }: Skeleton): void {
  const [freshest] = senses.memories();
  if (freshest && machine?.previous !== 'damage') agent?.face(freshest.position);
}

/** Turns a little now and then, so that its cone sweeps the yard. */
export function lookRound(skeleton: Skeleton): void {
  if (++skeleton.waited < stepsIn(round.seconds)) return;
  skeleton.waited = 0;
  skeleton.agent?.face(skeleton.heading + round.angle);
}

/** Heads for the target and faces it. The agent's stopping distance keeps it at sword's length. */
export function pursue(skeleton: Skeleton): void {
  const { agent, runs, swing } = skeleton;
  const place = placeOfTarget(skeleton);
  if (!agent || !place) return;
  const point = { x: place.x, y: 0, z: place.z };
  agent.speed = runs && !swing ? topSpeed : walkSpeed;
  agent.moveTo(point);
  agent.face(point);
}

/** Leaves the crowd, and forgets its target. */
export function collapse(skeleton: Skeleton): void {
  const { world, agent } = skeleton;
  if (agent) world.crowd.remove(agent);
  skeleton.agent = undefined;
  skeleton.target = null;
  skeleton.senses.clear();
  world.state.waves.slain++;
}
