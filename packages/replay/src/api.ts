/** A game's rules, with no drawing and no clock. Its inputs and saves are JSON-safe. Tick n is its state after n steps. */
export interface Sim<Input = unknown> {
  /** Plays one fixed step. */
  step(input: Input): unknown;
  /** Gives all of its state. */
  save(): unknown;
  /** Takes that state, which is its own to keep; or throws, and changes nothing. */
  restore(saved: never): unknown;
}

/** Whether two runs agree. */
export type Verdict =
  | {
      /** They do. */
      status: 'same';
    }
  | {
      /** They do not. */
      status: 'diverged';
      /** The first tick at which their saves were found to differ. */
      tick: number;
      /** The first field of the save that differs there, such as `guards[2].x`. */
      path: string;
      /** What the first run, or the recording, has there. */
      expected: unknown;
      /** What the other has. */
      got: unknown;
    };

/** A step that threw, or a state that could not be saved. */
export interface Failure<Input = unknown> {
  /** The tick that the step began at, or that of the state. */
  tick: number;
  /** Which of the two it was. */
  during: 'step' | 'save';
  /** What the step was given. */
  input?: Input;
  /** The error, as text. */
  message: string;
}

/** A recorded game as JSON-safe data. Its other fields are private to the format. */
export interface Recording {
  /** Tells this from other kinds of save. */
  format: 'tickwork/recording';
  /** The version of the format, which is not the game's. */
  version: 1;
  /** The recorder's {@link RecorderOptions.name}. */
  game: string | null;
  /** The recorder's {@link RecorderOptions.version}. */
  gameVersion: string | number | null;
  /** Of all the rest. It finds accidents, and does not stop cheats. */
  checksum: string;
}

/** Options of {@link createRecorder}. */
export interface RecorderOptions {
  /** The steps between two saves of the sim. A seek costs at most so many. Default 600. */
  keyframeEvery?: number;
  /** How many of the latest steps to keep, at least. Older ones are dropped a keyframe at a time. Default `Infinity`. */
  keep?: number;
  /** Puts a keyframe off while it is true, for up to 30 times `keyframeEvery`. For when the game is so large that saving it would be seen. */
  isBusy?(): boolean;
  /** The game's name, for {@link ReplayOptions.name}. */
  name?: string;
  /** The version of the game's rules. A recording replays rightly only under the rules that made it. */
  version?: string | number;
}

/** Steps a sim, and remembers how. Change the sim through it alone; after loading another game, make a new one. */
export interface Recorder<Input = unknown> {
  /** The tick that the sim is at. It is {@link length}, except after a {@link seek}. */
  readonly tick: number;
  /** The number of steps so far. One that throws does not count. */
  readonly length: number;
  /** The earliest tick that is kept. */
  readonly firstTick: number;
  /** Whether the sim is being stepped through its past, when a view should play no sounds or effects. */
  readonly seeking: boolean;
  /**
   * Records an input, and steps the sim with it. If the sim throws, so does this, and the input is kept for {@link save}. The next step
   * first puts the sim back as it was before that one.
   *
   * @throws Before the sim is stepped, if the input is not JSON-safe.
   */
  step(input: Input): void;
  /**
   * Makes a change that is no input, such as a cheat or a tool's, between steps. It costs a keyframe, which a replay loads when it gets there.
   *
   * @throws What `apply` threw, with the sim put back as it was.
   */
  change(apply: () => void): void;
  /**
   * Shows the sim as it was at a tick, and forgets nothing. The next step or change goes on from there, as after {@link rewind}.
   *
   * @param maxSteps - See {@link Replay.seek}.
   */
  seek(tick: number, maxSteps?: number): void;
  /** Puts the sim back as it was at a tick, and forgets all after that. Recording goes on from there. */
  rewind(tick: number): void;
  /** All that is kept. It works after the sim has thrown too, and then ends with the step that did. */
  save(): Recording;
}

/** Options of {@link createReplay}. */
export interface ReplayOptions {
  /** Refuses a recording that does not carry this name. */
  name?: string;
  /** Refuses one that does not carry this version. */
  version?: string | number;
  /** Plays a recording that was edited by hand. All other checks still hold. Default false. */
  ignoreChecksum?: boolean;
}

/** Plays a recording on a sim. */
export interface Replay<Input = unknown> {
  /** The tick that the sim is at. */
  readonly tick: number;
  /** The earliest tick. It is 0, unless the recorder had a `keep`. */
  readonly firstTick: number;
  /** The last tick. If the recording ends in a step that threw, that is the one after it. */
  readonly length: number;
  /** The first 16 failures that the recorder met, and its last. */
  readonly failures: readonly Failure<Input>[];
  /** Whether the sim is being stepped by `seek` or `verify`, when a view should play no sounds or effects. */
  readonly seeking: boolean;
  /** Plays the next step, and returns true; or false at the end. */
  step(): boolean;
  /**
   * Goes to a tick, from the keyframe before it.
   *
   * @param maxSteps - Stops short after so many steps. Call it again to go on, and a long seek is spread over frames.
   */
  seek(tick: number, maxSteps?: number): void;
  /** Plays it all with no reload, and compares the sim with each keyframe and the last tick. Then it goes back to where it was. */
  verify(): Verdict;
}

/** Options of {@link checkDeterminism}. */
export interface DeterminismOptions<Input, Subject extends Sim<Input>> {
  /** Makes a sim at its start, the same each time. If that has a `dispose`, it is called when the sim is done with. */
  create(): Subject & Sim<Input>;
  /**
   * The input for the step from a tick. It is asked once for each.
   *
   * @param random - Seeded numbers from 0 to below 1.
   * @param sim - That of the straight run, for a bot to look at.
   */
  input(tick: number, random: () => number, sim: Subject): NoInfer<Input>;
  /** How many steps to play. */
  steps: number;
  /** For `random`. Default 1. */
  seed?: number;
  /** The steps between reloads. Raise it if `create` is slow, or give `Infinity` for none. Default 1. */
  reloadEvery?: number;
  /** The steps between comparisons, beside those at reloads and at the end. Raise it if `save` is slow; a fault is then found later than it began. Default 1. */
  compareEvery?: number;
}
