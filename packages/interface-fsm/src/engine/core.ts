import type { Scope, Signal } from '@tickwork/event-bus';
import type { Machine, StateChange } from '../api/machine';
import type { StateNode } from './graph';

/** The most suspended states of one machine. */
export const MAX_STACK = 1000;

/** The ways to ask for a change. */
export type Move = 'change' | 'revert' | 'restart' | 'push' | 'pop' | 'dispose';

/** A change that waits for the one under way. */
export interface Request {
  machine: Core;
  move: Move;
  target: StateNode | undefined;
  reason: string;
}

/** A suspended state, with all that it gets back when it wakes. */
export interface Frame {
  node: StateNode;
  timeInState: number;
  cleanups: Scope | undefined;
  nested: Core | undefined;
}

/** What most machines never use. It is made on first need, which keeps a plain machine small. */
export class Extras {
  parent: Core | undefined;
  nested: Core | undefined;
  cleanups: Scope | undefined;
  globalCleanups: Scope | undefined;
  stack: Frame[] | undefined;
  changed: Signal<StateChange<string>> | undefined;
  /** The outermost machine holds the queue and the errors for all machines inside it. */
  queue: Request[] | undefined;
  errors: unknown[] | undefined;
  /** Whether the change under way is complete but for its listeners. */
  announcing = false;
}

/** A machine as the engine sees it. */
export interface Core extends Machine<unknown, string> {
  readonly node: StateNode;
  previousNode: StateNode | undefined;
  timeInState: number;
  changeCount: number;
  /** Only an outermost machine is ever `changing`. */
  phase: 'running' | 'changing' | 'disposed';
  extras: Extras | undefined;
  /** Makes a state current, calling no hook. */
  setNode(node: StateNode, timeInState: number): void;
  /** Makes a machine that runs inside this one. Nothing is entered yet. */
  createNested(node: StateNode): Core;
}

/** The machine's extras, made if need be. */
export function extrasOf(machine: Core): Extras {
  machine.extras ??= new Extras();
  return machine.extras;
}

/** The machine that all of this one's parents run inside. */
export function outermost(machine: Core): Core {
  const parent = machine.extras?.parent;
  return parent ? outermost(parent) : machine;
}

/** Whether the machine runs inside a state that is suspended. */
export function isCovered(machine: Core): boolean {
  const parent = machine.extras?.parent;
  return parent !== undefined && (parent.nested !== machine || isCovered(parent));
}

/** Keeps an error until the change under way has completed. */
export function keepError(machine: Core, error: unknown): void {
  const extras = extrasOf(outermost(machine));
  extras.errors ??= [];
  extras.errors.push(error);
}
