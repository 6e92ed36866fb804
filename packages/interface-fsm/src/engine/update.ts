// The updates of a machine that has more than its current state to run.
import { request } from './changes';
import type { Core } from './core';
import { findNode } from './graph';

/** In seconds. Ten updates of 0.1 add up to a hair under 1, and must still meet `after: 1`. */
const TOLERANCE = 1e-9;

/** Runs one kind of update hook on the global state, the current one and its nested machine, until one changes state. */
export function runUpdate(machine: Core, hook: 'update' | 'fixedUpdate', dt: number): void {
  const { node, owner, changeCount } = machine;
  node.global?.[hook]?.(owner, machine, dt);
  if (hook === 'update') takeTransition(machine, changeCount);
  if (machine.changeCount !== changeCount) return;
  node.state[hook]?.(owner, machine, dt);
  if (machine.changeCount === changeCount) machine.extras?.nested?.[hook](dt);
}

function takeTransition(machine: Core, changeCount: number): void {
  const { graph, transitions } = machine.node;
  for (let i = 0; i < transitions.length && machine.changeCount === changeCount; i++) {
    const { to, when, after, reason } = transitions[i];
    if (after !== undefined && machine.timeInState < after - TOLERANCE) continue;
    if (when && !when(machine.owner, machine)) continue;
    // The guard itself may have changed state.
    if (machine.changeCount === changeCount)
      request(machine, 'change', findNode(graph, to), reason ?? 'transition');
  }
}
