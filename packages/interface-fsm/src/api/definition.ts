import type { Machine } from './machine';
import type { SavedMachine } from './saved-machine';
import type { State } from './state';

/** A change of state that is declared with the machine. It needs `when`, `after` or both, unless it is `manual`. */
export interface Transition<Owner, Name extends string> {
  /** The state or states that it leaves. Left out, it leaves any state but `to`. */
  from?: Name | readonly Name[];
  /** The state that it enters. */
  to: Name;
  /** It is taken on the first `update` in which this holds. */
  when?(owner: Owner, machine: Machine<Owner, Name>): boolean;
  /** It waits until `timeInState` has reached these seconds. */
  after?: number;
  /** Your code makes this change with `machine.change`; it is declared only for the diagram. */
  manual?: boolean;
  /** What change listeners are told, and the arrow's label in a diagram. */
  reason?: string;
}

/** Options of {@link defineMachine}. */
export interface MachineOptions<Owner, Name extends string> {
  /** The state in which machines start. */
  initial: NoInfer<Name>;
  /** The states by name. */
  states: { readonly [Key in Name]: State<Owner, NoInfer<Name>> };
  /**
   * A state that lasts as long as the machine, and whose update hooks run before the current state's. What its `enter` or
   * `resume` gives to `untilExit` ends with the machine. Its `resume` runs first, before the other states are in place.
   */
  global?: Pick<State<Owner, NoInfer<Name>>, 'enter' | 'update' | 'fixedUpdate' | 'exit' | 'resume'>;
  /** Checked in this order on each `update`. The first that holds, and that the state does not refuse, is taken. */
  transitions?: readonly Transition<Owner, NoInfer<Name>>[];
}

/** A definition as plain data, for diagrams and tools. */
export interface MachineOutline {
  /** The state in which machines start. */
  initial: string;
  /** The states, in the order of their keys. */
  states: {
    /** Its name. */
    name: string;
    /** Whether the machine never leaves it. */
    final: boolean;
    /** The machine that runs inside it. */
    nested?: MachineOutline;
  }[];
  /** The declared transitions, one for each state in a `from` list. */
  transitions: {
    /** The state that it leaves; absent for any state. */
    from?: string;
    /** The state that it enters. */
    to: string;
    /** Its reason, or its delay if it has only that. */
    label?: string;
  }[];
}

/** A kind of machine. Any number of machines share it. */
export interface MachineDefinition<Owner, Name extends string> {
  /**
   * Makes a machine and enters its global and initial states.
   *
   * @throws What a hook threw. The machine has then been disposed.
   */
  readonly start: (owner: Owner) => Machine<Owner, Name>;
  /**
   * Makes a machine from a save. It fires `resume`, and no `enter` or `exit`.
   *
   * @throws Before any hook runs, if the save is damaged, foreign or newer, or names an unknown state.
   */
  restore(owner: Owner, saved: SavedMachine): Machine<Owner, Name>;
  /** The states and declared transitions as plain data. */
  outline(): MachineOutline;
}

/** A {@link MachineDefinition} that can run inside a state, because it needs no more of its owner than `Owner` has. */
export interface NestedDefinition<Owner> {
  /** See {@link MachineDefinition.start}. */
  readonly start: (owner: Owner) => unknown;
  /** See {@link MachineDefinition.outline}. */
  outline(): MachineOutline;
}
