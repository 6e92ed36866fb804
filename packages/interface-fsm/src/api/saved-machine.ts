/** An active or suspended state in a save. */
export interface SavedState {
  /** The state's name. */
  name: string;
  /** Its seconds so far. */
  timeInState: number;
  /** Its nested machine, if it has one. */
  nested?: SavedMachine;
}

/** A machine as JSON-safe data. The owner is not part of it. */
export interface SavedMachine {
  /** Tells this from other kinds of save. */
  format: 'tickwork/machine';
  /** The version of the format. */
  version: 1;
  /** The suspended states, oldest first, and last the current one. */
  states: SavedState[];
  /** The state that `revert` returns to. */
  previous: string | null;
}
