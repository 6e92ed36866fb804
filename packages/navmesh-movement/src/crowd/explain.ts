import type { AgentExplanation } from '../api/crowd';
import type { Body, OrderKind } from './body';
import { catchUp } from './edits';
import { blockersOf } from './traffic/blockers';
import { PUSH_AFTER } from './tuning';
import type { World } from './world';

const METHODS: Record<OrderKind, AgentExplanation['order']> = {
  none: undefined,
  goto: 'moveTo',
  follow: 'follow',
  wander: 'wander',
  velocity: 'moveBy',
};

/** See `Agent.explain`. */
export function explain(world: World, body: Body): AgentExplanation {
  catchUp(world);
  const isWalking = !body.removed && body.agent.status === 'moving';
  const isHeldUp = isWalking && (body.stuck || body.halted || body.heldUp > PUSH_AFTER);
  return {
    order: METHODS[body.order],
    follows: body.order === 'follow' ? world.byId.get(body.target)?.agent : undefined,
    givesWayTo: body.waiting > 0 ? world.byId.get(body.leader)?.agent : undefined,
    heldUpBy: isHeldUp ? blockersOf(world, body).map(({ agent }) => agent) : [],
  };
}
