import { defineDelegateMachine } from '@tickwork/delegate-fsm';
import { collapse, faceLastKnown, lookRound, pursue, standStill } from './legs';
import { settings } from './settings';
import { hasTarget, inReach, listen, look } from './sight';
import type { SkeletonState } from './state';
import { cancelSwing, startSwing, swing, swingIsOver } from './sword';
import type { Skeleton } from './world';

const { hitsToDie, staggerSeconds } = settings.skeleton;

/** The one definition that all skeletons share. The first transition that holds is taken. */
export const brain = defineDelegateMachine<Skeleton, SkeletonState>({
  initial: 'idle',
  states: ['idle', 'chase', 'attack', 'damage', 'die'],
  final: ['die'],
  transitions: [
    { from: ['chase', 'attack'], to: 'idle', when: (it) => !hasTarget(it), reason: 'no target in sight' },
    { from: ['idle', 'chase'], to: 'attack', when: inReach, reason: 'target within reach' },
    { from: 'idle', to: 'chase', when: hasTarget, reason: 'target in sight' },
    // It finishes its swing first, so a target on the boundary cannot make it flicker.
    { from: 'attack', to: 'chase', when: (it) => swingIsOver(it) && !inReach(it), reason: 'out of reach' },
    { from: 'damage', to: 'idle', after: staggerSeconds, reason: 'stagger over' },
    { to: 'damage', manual: true, reason: 'shot' },
    { to: 'die', manual: true, reason: 'last hit' },
  ],
});

brain.global.onEnter(listen);
brain.global.onResume(listen);
brain.global.onUpdate(look);

brain.state('idle').onEnter(standStill);
brain.state('idle').onEnter(faceLastKnown);
brain.state('idle').onUpdate(lookRound);

brain.state('chase').onUpdate(pursue);

brain.state('attack').onEnter(startSwing);
brain.state('attack').onUpdate(pursue);
brain.state('attack').onUpdate(swing);
brain.state('attack').onExit(cancelSwing);

brain.state('damage').onEnter(standStill);

brain.state('die').onEnter(collapse);

/** Staggers a living skeleton, or kills it. Each hit is counted at once, so several in one step all count. */
export function takeHit(skeleton: Skeleton): void {
  const { machine } = skeleton;
  if (!machine || machine.finished) return;
  if (++skeleton.hits >= hitsToDie) machine.change('die', 'last hit');
  else if (machine.current === 'damage') machine.restart('shot again');
  else machine.change('damage', 'shot');
}
