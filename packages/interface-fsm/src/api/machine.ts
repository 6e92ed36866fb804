import type { Cleanup, ListenOptions, Unsubscribe } from '@tickwork/event-bus';
import type { MachineOutline } from './definition';
import type { SavedMachine } from './saved-machine';

/** What became of a request to change state. */
export interface ChangeResult {
  /**
   * - `changed`: done.
   * - `queued`: another change is under way, and this one is tried after it.
   * - `ignored`: the machine is in that state, or has nothing to revert or pop to.
   * - `refused`: the state is final, its `canExit` said no, or the machine is disposed or inside a suspended state. The request is not kept.
   */
  readonly status: 'changed' | 'queued' | 'ignored' | 'refused';
}

/** What a change listener is told. */
export interface StateChange<Name extends string> {
  /** The state that was current. */
  readonly from: Name;
  /** The state that is current now. */
  readonly to: Name;
  /** The reason given, or else `change`, `revert`, `restart`, `push`, `pop` or `transition`. */
  readonly reason: string;
}

/**
 * One running machine.
 *
 * A change that has begun always completes. If hooks throw on the way, the rest still run, queued changes are dropped, and
 * the call that began it throws (an `AggregateError` for several).
 */
export interface Machine<Owner, Name extends string> {
  /** What the machine drives; the first argument of every hook. */
  readonly owner: Owner;
  /** The current state. */
  readonly current: Name;
  /** The state that was current before this one. */
  readonly previous: Name | undefined;
  /** The sum of `update`'s `dt` since the current state was entered. It stands still while the state is suspended. */
  readonly timeInState: number;
  /** The suspended states, oldest first. */
  readonly stack: Name[];
  /** The machine that runs inside the current state. */
  readonly nested: Machine<Owner, string> | undefined;
  /** The machine in whose state this one runs. */
  readonly parent: Machine<Owner, string> | undefined;
  /** Whether the current state is final. */
  readonly finished: boolean;
  /** Whether the machine has ended. */
  readonly disposed: boolean;
  /** Rises with every change, restart, push, pop and disposal. Compare it around a call to learn whether the state was left. */
  readonly changeCount: number;
  /**
   * Adds `dt` seconds to {@link timeInState}, then runs the global state, the declared transitions, the current state and its
   * nested machine. A change of state skips the rest.
   */
  update(dt: number): void;
  /** Runs the `fixedUpdate` of the global state, the current state and its nested machine. A change of state skips the rest. */
  fixedUpdate(dt: number): void;
  /**
   * Exits the current state and enters `to`: at once, or after the change that is under way.
   *
   * @throws If there is no such state, before anything exits.
   */
  change(to: Name, reason?: string): ChangeResult;
  /** Changes to the {@link previous} state. */
  revert(reason?: string): ChangeResult;
  /** Exits the current state and enters it again. {@link previous} stays. */
  restart(reason?: string): ChangeResult;
  /** Suspends the current state and enters `to` above it. */
  push(to: Name, reason?: string): ChangeResult;
  /** Exits the current state and wakes the one below. */
  pop(reason?: string): ChangeResult;
  /** Runs `cleanup` when the current state ends, or at once if the machine is disposed. */
  untilExit(cleanup: Cleanup): void;
  /** Calls `listener` after each change, once the new state has been entered and before any queued change. */
  onChange(listener: (change: StateChange<Name>) => void, options?: ListenOptions): Unsubscribe;
  /** The outline of its definition, for drawing. */
  outline(): MachineOutline;
  /**
   * The states, their times and the nested machines, as JSON-safe data.
   *
   * @throws Half-way through a change, as from `enter` or `exit`. A change listener may save, unless more changes are queued.
   */
  save(): SavedMachine;
  /** Exits the current, the suspended and the global states, and ends the machine. Calling it again does nothing. */
  dispose(): void;
}
