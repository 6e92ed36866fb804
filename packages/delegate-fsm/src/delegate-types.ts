import type { Unsubscribe } from '@tickwork/event-bus';
import type { Machine, MachineDefinition, NestedDefinition, Transition } from '@tickwork/interface-fsm';

/**
 * The callback lists of the global state. Each method attaches a callback for all machines of the definition, running ones
 * too, and returns the function that detaches it.
 */
export interface DelegateGlobalState<Owner, Name extends string> {
  /** Runs when the state begins. */
  onEnter(callback: (owner: Owner, machine: Machine<Owner, Name>) => void): Unsubscribe;
  /** Runs on `machine.update`. */
  onUpdate(callback: (owner: Owner, machine: Machine<Owner, Name>, dt: number) => void): Unsubscribe;
  /** Runs on `machine.fixedUpdate`. */
  onFixedUpdate(callback: (owner: Owner, machine: Machine<Owner, Name>, dt: number) => void): Unsubscribe;
  /** Runs when the state ends, before its `untilExit` clean-ups. */
  onExit(callback: (owner: Owner, machine: Machine<Owner, Name>) => void): Unsubscribe;
  /** Runs in place of `onEnter` when a machine is restored. `suspended` says whether the state is under a pushed one. */
  onResume(callback: (owner: Owner, machine: Machine<Owner, Name>, suspended: boolean) => void): Unsubscribe;
}

/** The callback lists of one state. Once an update callback has left the state, the rest of its list is skipped. */
export interface DelegateState<Owner, Name extends string> extends DelegateGlobalState<Owner, Name> {
  /** Runs when another state is pushed over this one. */
  onSuspend(callback: (owner: Owner, machine: Machine<Owner, Name>) => void): Unsubscribe;
  /** Runs when the state above this one is popped. */
  onWake(callback: (owner: Owner, machine: Machine<Owner, Name>) => void): Unsubscribe;
  /** Adds a guard. The state is left for `to` only if every guard returns true. */
  canExit(guard: (owner: Owner, machine: Machine<Owner, Name>, to: Name) => boolean): Unsubscribe;
}

/** Options of {@link defineDelegateMachine}. */
export interface DelegateMachineOptions<Owner, Name extends string> {
  /** The state in which machines start. */
  initial: NoInfer<Name>;
  /** The states' names. */
  states: readonly Name[];
  /** The states that a machine never leaves. */
  final?: readonly NoInfer<Name>[];
  /** The machines that run inside states, of either kind. */
  nested?: { readonly [Key in NoInfer<Name>]?: NestedDefinition<Owner> };
  /** Checked in this order on each `update`. The first that holds, and that the state does not refuse, is taken. */
  transitions?: readonly Transition<Owner, NoInfer<Name>>[];
}

/** A kind of machine whose behaviour is attached afterwards. Its machines are interface-fsm's. */
export interface DelegateDefinition<Owner, Name extends string> extends MachineDefinition<Owner, Name> {
  /** The state that lasts as long as each machine, and whose update callbacks run before the current state's. */
  readonly global: DelegateGlobalState<Owner, Name>;
  /** One state's callback lists. */
  state(name: Name): DelegateState<Owner, Name>;
}
