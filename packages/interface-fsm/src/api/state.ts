import type { NestedDefinition } from './definition';
import type { Machine } from './machine';

/**
 * One state: a class instance or a plain object. Every member is optional. All machines of a definition share the object, so
 * keep each machine's data on its owner.
 *
 * @typeParam Owner - What the machine drives.
 * @typeParam Name - The names of the machine's states.
 */
export interface State<Owner, Name extends string> {
  /** The machine never leaves this state. Its update hooks still run. */
  readonly final?: boolean;
  /** A machine that runs inside this state: it starts after `enter`, updates after `update`, and ends before `exit`. */
  readonly nested?: NestedDefinition<Owner>;
  /** Runs when the state begins. `machine.current` is already this state. */
  enter?(owner: Owner, machine: Machine<Owner, Name>): void;
  /** Runs on `machine.update`, unless the global state or a declared transition has changed state first. */
  update?(owner: Owner, machine: Machine<Owner, Name>, dt: number): void;
  /** Runs on `machine.fixedUpdate`, unless the global state has changed state first. */
  fixedUpdate?(owner: Owner, machine: Machine<Owner, Name>, dt: number): void;
  /** Runs when the state ends, before its `untilExit` clean-ups. `machine.current` is still this state. */
  exit?(owner: Owner, machine: Machine<Owner, Name>): void;
  /** Return false to refuse a change, push, pop or restart that leads to `to`. Disposing does not ask, nor does an outer machine that leaves its state. */
  canExit?(owner: Owner, machine: Machine<Owner, Name>, to: Name): boolean;
  /** Runs when another state is pushed over this one. Its `untilExit` subscriptions stay. */
  suspend?(owner: Owner, machine: Machine<Owner, Name>): void;
  /** Runs when the state above this one is popped. */
  wake?(owner: Owner, machine: Machine<Owner, Name>): void;
  /**
   * Runs in place of `enter` when a machine is restored, so that the state can subscribe again.
   *
   * @param suspended - Whether the state is under a pushed one.
   */
  resume?(owner: Owner, machine: Machine<Owner, Name>, suspended: boolean): void;
}
