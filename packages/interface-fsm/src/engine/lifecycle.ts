// Entering and leaving states. Nothing here throws: errors are kept, so that a change always completes.
import { type Core, extrasOf, type Frame, keepError } from './core';
import { type AnyState, findNode, type StateNode } from './graph';

/** Calls one hook of a state, if it has it. */
function call(machine: Core, state: AnyState | undefined, hook: 'enter' | 'exit' | 'suspend' | 'wake'): void {
  try {
    state?.[hook]?.(machine.owner, machine);
  } catch (error) {
    keepError(machine, error);
  }
}

/** Runs what the current state gave to `untilExit`, and what those clean-ups add. */
function runCleanups(machine: Core): void {
  const { extras } = machine;
  if (!extras?.cleanups) return;
  try {
    extras.cleanups.dispose();
  } catch (error) {
    keepError(machine, error);
  }
  extras.cleanups = undefined;
}

/** Makes the clean-ups so far the global state's, and the global state's the current ones. */
export function swapGlobalCleanups({ extras }: Core): void {
  if (extras) [extras.globalCleanups, extras.cleanups] = [extras.cleanups, extras.globalCleanups];
}

/** Enters the global state and the first state. */
export function startMachine(machine: Core): void {
  call(machine, machine.node.graph.global, 'enter');
  swapGlobalCleanups(machine);
  enterState(machine, machine.node);
}

/** Exits every state, the global one last. With `silently`, only the clean-ups run. */
export function endMachine(machine: Core, silently = false): void {
  machine.changeCount++;
  exitAll(machine, silently);
  swapGlobalCleanups(machine);
  if (!silently) call(machine, machine.node.graph.global, 'exit');
  runCleanups(machine);
  machine.extras?.changed?.clear();
  machine.phase = 'disposed';
}

/** Makes `node` the current state. */
export function enterState(machine: Core, node: StateNode): void {
  machine.setNode(node, 0);
  call(machine, node.state, 'enter');
  if (node.nested) startMachine(machine.createNested(findNode(node.nested, node.nested.initial)));
}

/** Ends the current state. */
export function exitState(machine: Core, silently = false): void {
  const { extras } = machine;
  if (extras?.nested) {
    endMachine(extras.nested, silently);
    extras.nested = undefined;
  }
  if (!silently) call(machine, machine.node.state, 'exit');
  runCleanups(machine);
}

/** Ends the current state and then the suspended ones, newest first. */
export function exitAll(machine: Core, silently = false): void {
  do exitState(machine, silently);
  while (popFrame(machine));
}

/** Tells the current state, and first those inside it, that it is covered. */
export function suspendState(machine: Core): void {
  const nested = machine.extras?.nested;
  if (nested) {
    nested.changeCount++;
    suspendState(nested);
  }
  call(machine, machine.node.state, 'suspend');
}

/** Tells the current state, and then those inside it, that it is current again. */
export function wakeState(machine: Core): void {
  call(machine, machine.node.state, 'wake');
  if (machine.extras?.nested) wakeState(machine.extras.nested);
}

/** The current state as it would lie on the stack. */
export function currentFrame({ node, timeInState, extras }: Core): Frame {
  return { node, timeInState, cleanups: extras?.cleanups, nested: extras?.nested };
}

/** Moves the current state onto the stack, calling no hook. */
export function pushFrame(machine: Core): void {
  const extras = extrasOf(machine);
  extras.stack ??= [];
  extras.stack.push(currentFrame(machine));
  extras.cleanups = extras.nested = undefined;
}

/** Makes the newest suspended state current, calling no hook. Returns false if there is none. */
export function popFrame(machine: Core): boolean {
  const frame = machine.extras?.stack?.pop();
  if (!frame) return false;
  const extras = extrasOf(machine);
  machine.setNode(frame.node, frame.timeInState);
  extras.cleanups = frame.cleanups;
  extras.nested = frame.nested;
  return true;
}
