import {
  type Cleanup,
  createScope,
  createSignal,
  type ListenOptions,
  type Unsubscribe,
} from '@tickwork/event-bus';
import type { MachineOutline } from '../api/definition';
import type { ChangeResult, StateChange } from '../api/machine';
import type { SavedMachine } from '../api/saved-machine';
import { isSeconds, notSeconds } from '../errors';
import { request } from './changes';
import { type Core, type Extras, extrasOf, outermost } from './core';
import { type AnyState, findNode, outlineOf, type StateNode } from './graph';
import { saveMachine } from './saving';
import { runUpdate } from './update';

/** The machine that users hold. It checks their calls and hands them to the engine. */
export class RunningMachine implements Core {
  readonly owner: unknown;
  node: StateNode;
  /** `node.state`. With many machines, an update mostly waits to learn which hook to call, and this is one load sooner. */
  state: AnyState;
  timeInState = 0;
  changeCount = 0;
  phase: Core['phase'];
  previousNode: StateNode | undefined;
  extras: Extras | undefined;

  constructor(owner: unknown, node: StateNode, phase: Core['phase']) {
    this.owner = owner;
    this.node = node;
    this.state = node.state;
    this.phase = phase;
  }

  get current(): string {
    return this.node.name;
  }

  get previous(): string | undefined {
    return this.previousNode?.name;
  }

  get stack(): string[] {
    return this.extras?.stack?.map(({ node }) => node.name) ?? [];
  }

  get nested(): Core | undefined {
    return this.extras?.nested;
  }

  get parent(): Core | undefined {
    return this.extras?.parent;
  }

  get finished(): boolean {
    return this.node.final;
  }

  get disposed(): boolean {
    return this.phase === 'disposed';
  }

  update(dt: number): void {
    if (!isSeconds(dt) || !isRunning(this)) throw cannotUpdate(this, dt);
    this.timeInState += dt;
    const { node } = this;
    if (node.plain && node.global?.update === undefined) this.state.update?.(this.owner, this, dt);
    else runUpdate(this, 'update', dt);
  }

  fixedUpdate(dt: number): void {
    if (!isSeconds(dt) || !isRunning(this)) throw cannotUpdate(this, dt);
    const { node } = this;
    if (node.plain && node.global?.fixedUpdate === undefined) this.state.fixedUpdate?.(this.owner, this, dt);
    else runUpdate(this, 'fixedUpdate', dt);
  }

  change(to: string, reason?: string): ChangeResult {
    return request(this, 'change', findNode(this.node.graph, to), reason);
  }

  revert(reason?: string): ChangeResult {
    return request(this, 'revert', undefined, reason);
  }

  restart(reason?: string): ChangeResult {
    return request(this, 'restart', undefined, reason);
  }

  push(to: string, reason?: string): ChangeResult {
    return request(this, 'push', findNode(this.node.graph, to), reason);
  }

  pop(reason?: string): ChangeResult {
    return request(this, 'pop', undefined, reason);
  }

  untilExit(cleanup: Cleanup): void {
    const extras = extrasOf(this);
    extras.cleanups ??= createScope();
    if (this.disposed) extras.cleanups.dispose();
    extras.cleanups.add(cleanup);
  }

  onChange(listener: (change: StateChange<string>) => void, options?: ListenOptions): Unsubscribe {
    const extras = extrasOf(this);
    extras.changed ??= createSignal({ name: 'state change' });
    return extras.changed.on(listener, options);
  }

  outline(): MachineOutline {
    return outlineOf(this.node.graph);
  }

  save(): SavedMachine {
    const { extras } = outermost(this);
    if (!isRunning(this) && (this.disposed || !extras?.announcing || extras.queue?.length))
      throw notRunning(this, 'save');
    return saveMachine(this);
  }

  dispose(): void {
    if (this.parent && !this.disposed)
      throw new Error("A nested machine ends with its state. Change its parent's state instead.");
    request(this, 'dispose', undefined);
  }

  setNode(node: StateNode, timeInState: number): void {
    this.node = node;
    this.state = node.state;
    this.timeInState = timeInState;
  }

  createNested(node: StateNode): Core {
    const nested = new RunningMachine(this.owner, node, 'running');
    extrasOf(nested).parent = this;
    extrasOf(this).nested = nested;
    return nested;
  }
}

function isRunning({ phase, extras }: Core): boolean {
  return phase === 'running' && (extras?.parent === undefined || isRunning(extras.parent));
}

function cannotUpdate(machine: Core, dt: number): Error {
  return isSeconds(dt) ? notRunning(machine, 'update') : notSeconds('dt', dt);
}

function notRunning({ disposed, current }: Core, action: string): Error {
  const why = disposed ? 'is disposed' : 'is changing state. Do it once the change has returned';
  return new Error(`Cannot ${action}: the machine in "${current}" ${why}.`);
}
