import { checkFunction, checkOptions, messageOf } from '@tickwork/internal';
import type { Failure, Recorder, RecorderOptions, Recording, Sim } from './api';
import { checkGame, checkSim, checkWhole, playStep, snapshotOf } from './checks';
import { build, flatten, matches, type Tokens } from './inputs';
import { LONGEST_SEGMENT, writeRecording } from './recording';
import { type Segment, Tape } from './tape';

/** The first of a row of failures is the cause of the others, so those are the ones to keep. */
const FIRST_FAILURES = 16;
const LONGEST_MESSAGE = 2000;
/** In times `keyframeEvery`. */
const MOST_PUT_OFF = 30;

const segmentAt = (sim: Sim, tick: number): Segment => ({
  tick,
  state: snapshotOf(sim, tick),
  inputs: [],
  ends: [],
});

class SimRecorder<Input> implements Recorder<Input> {
  readonly #tape: Tape;
  readonly #options: RecorderOptions;
  readonly #keyframeEvery: number;
  readonly #keep: number;
  #nextKeyframe: number;
  #failures: Failure[] = [];
  /** The input of the last step, if that threw. */
  #fatal: Tokens | undefined = undefined;
  /** Whether a seek may have left the sim before the last tick. */
  #hasSought = false;

  constructor(sim: Sim, { keyframeEvery = 600, keep = Infinity, isBusy, name, version }: RecorderOptions) {
    this.#nextKeyframe = this.#keyframeEvery = checkWhole('keyframeEvery', keyframeEvery, 1, LONGEST_SEGMENT);
    this.#keep = checkWhole('keep, which is in steps,', keep, 0, Infinity);
    checkGame({ name, version });
    if (isBusy !== undefined) checkFunction('isBusy', isBusy);
    this.#options = { name, version, isBusy };
    this.#tape = new Tape(sim, [segmentAt(sim, 0)]);
  }

  get tick(): number {
    return this.#tape.tick;
  }

  get length(): number {
    return this.#tape.length;
  }

  get firstTick(): number {
    return this.#tape.segments[0].tick;
  }

  get seeking(): boolean {
    return this.#tape.activity === 'seek';
  }

  step(input: Input): void {
    const tape = this.#tape;
    tape.checkIdle('step');
    const { inputs: earlier } = tape.last;
    const before = earlier.length > 0 ? earlier[earlier.length - 1] : undefined;
    const tokens = before && matches(before, input) ? before : flatten(input);
    if (this.#hasSought || !tape.isSound) this.#goOn();

    tape.activity = 'step';
    try {
      // It gets a copy, as it will in a replay, so it may keep or change that.
      playStep(tape.sim, build(tokens));
    } catch (error) {
      tape.isSound = false;
      this.#fatal = tokens;
      this.#failures = this.#with({ tick: tape.tick, during: 'step', input: build(tokens) }, error);
      throw error;
    } finally {
      tape.activity = undefined;
    }
    const { inputs, ends } = tape.last;
    if (inputs.length === 0 || inputs[inputs.length - 1] !== tokens) inputs.push(tokens);
    ends[inputs.length - 1] = ++tape.tick;
    if (tape.tick >= this.#nextKeyframe && !this.#mayPutOff()) this.#addKeyframe();
  }

  change(apply: () => void): void {
    const tape = this.#tape;
    tape.checkIdle('change');
    checkFunction('A change', apply);
    if (!tape.isSound) this.#windTo(tape.tick);
    let keyframe: Segment;
    try {
      tape.during('step', apply);
      keyframe = { ...this.#snapshot(), changed: true };
    } catch (error) {
      this.#reload(tape.tick);
      throw error;
    }
    this.#forgetFuture();
    if (tape.last.tick === tape.tick) tape.segments.pop();
    tape.segments.push(keyframe);
    this.#nextKeyframe = tape.tick + this.#keyframeEvery;
    this.#forgetPast();
  }

  seek(tick: number, maxSteps = Infinity): void {
    const tape = this.#tape;
    tape.checkIdle('seek');
    checkWhole('The tick', tick, this.firstTick, tape.length);
    checkWhole('maxSteps', maxSteps, 1, Infinity);
    if (tick < tape.tick) this.#keepPresent();
    this.#hasSought = true;
    this.#windTo(tick, maxSteps);
  }

  rewind(tick: number): void {
    const tape = this.#tape;
    tape.checkIdle('rewind');
    checkWhole('The tick', tick, this.firstTick, tape.length);
    this.#reload(tick);
    this.#forgetFuture();
  }

  save(): Recording {
    const tape = this.#tape;
    const { last, length: tick } = tape;
    const segments = [...tape.segments];
    let failures = this.#failures;
    if (this.#fatal) {
      segments[segments.length - 1] = {
        ...last,
        inputs: [...last.inputs, this.#fatal],
        ends: [...last.ends, tape.length + 1],
      };
    } else if (this.#isPastLastKeyframe()) {
      try {
        segments.push(this.#snapshot());
      } catch (error) {
        // A state that has gone bad is just what a bug report is for.
        failures = this.#with({ tick, during: 'save' }, error);
      }
    }
    return writeRecording({ segments, failures }, this.#options);
  }

  /** The failures so far, and one more. */
  #with(failure: Omit<Failure, 'message'>, error: unknown): Failure[] {
    const message = `${error instanceof Error ? `${error.name}: ` : ''}${messageOf(error)}`.slice(
      0,
      LONGEST_MESSAGE,
    );
    return [...this.#failures.slice(0, FIRST_FAILURES), { ...failure, message }];
  }

  #snapshot(): Segment {
    const tape = this.#tape;
    return tape.during('save', () => segmentAt(tape.sim, tape.tick));
  }

  /** Whether the sim is at the last tick, and no keyframe holds that. */
  #isPastLastKeyframe(): boolean {
    const { isSound, activity, tick, length, last } = this.#tape;
    return isSound && !activity && tick === length && tick > last.tick;
  }

  /** With a keyframe of the present, a seek comes back to just that, even in a game that is not deterministic. */
  #keepPresent(): void {
    const { segments, tick } = this.#tape;
    try {
      if (this.#isPastLastKeyframe()) segments.push(this.#snapshot());
    } catch (error) {
      // A state that has gone bad is a good reason to look back.
      this.#failures = this.#with({ tick, during: 'save' }, error);
    }
  }

  /** Makes the sim what the tape says for a tick. If that fails, the recorder stays where it was, and its next step goes back there. */
  #windTo(tick: number, maxSteps?: number): void {
    const tape = this.#tape;
    const before = tape.tick;
    try {
      tape.during('seek', () => tape.seek(tick, maxSteps));
    } catch (error) {
      tape.tick = before;
      throw error;
    }
  }

  /** Winds from a keyframe, whatever has been done to the sim. */
  #reload(tick: number): void {
    this.#tape.isSound = false;
    this.#windTo(tick);
  }

  /**
   * Prepares for a step after a seek, or after a step that threw, which it undoes. A keyframe there keeps that cheap for a game that
   * throws in every frame.
   */
  #goOn(): void {
    const tape = this.#tape;
    const wasSound = tape.isSound;
    if (!wasSound) this.#windTo(tape.tick);
    this.#forgetFuture();
    if (!wasSound && tape.tick > tape.last.tick) this.#addKeyframe();
  }

  #forgetFuture(): void {
    const tape = this.#tape;
    const { tick } = tape;
    tape.segments.length = tape.indexOf(tick) + 1;
    const { inputs, ends, tick: first } = tape.last;
    while (ends.length > 0 && (ends.at(-2) ?? first) >= tick) inputs.length = --ends.length;
    if (ends.length > 0) ends[ends.length - 1] = tick;
    this.#failures = this.#failures.filter((failure) => failure.tick <= tick);
    this.#nextKeyframe = Math.max(first + this.#keyframeEvery, tick + 1);
    this.#fatal = undefined;
    this.#hasSought = false;
  }

  #mayPutOff(): boolean {
    const { tick, last } = this.#tape;
    const { isBusy } = this.#options;
    const longest = Math.min(MOST_PUT_OFF * this.#keyframeEvery, LONGEST_SEGMENT);
    return tick - last.tick < longest && Boolean(isBusy && this.#tape.during('save', isBusy));
  }

  #addKeyframe(): void {
    const { segments, tick } = this.#tape;
    this.#nextKeyframe = tick + this.#keyframeEvery;
    try {
      segments.push(this.#snapshot());
    } catch (error) {
      this.#failures = this.#with({ tick, during: 'save' }, error);
      throw error;
    }
    this.#forgetPast();
  }

  #forgetPast(): void {
    const { segments, tick } = this.#tape;
    while (segments.length > 1 && segments[1].tick <= tick - this.#keep) segments.shift();
    this.#failures = this.#failures.filter((failure) => failure.tick >= segments[0].tick);
  }
}

/**
 * Starts to record a sim as it is now, which is tick 0. A step whose input is the same as the last adds nothing to memory.
 *
 * @throws If the sim's save is not JSON-safe, naming the path.
 * @example
 * {@includeCode ../examples/start.ts}
 */
export function createRecorder<Input>(sim: Sim<Input>, options: RecorderOptions = {}): Recorder<Input> {
  return new SimRecorder(checkSim('The sim', sim), checkOptions(options));
}
