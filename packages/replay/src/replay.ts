import { checkOptions, messageOf } from '@tickwork/internal';
import type { Failure, Replay, ReplayOptions, Sim, Verdict } from './api';
import { checkGame, checkSim, checkWhole, snapshotOf } from './checks';
import { compare } from './compare';
import { type Content, RecordingError, readRecording } from './recording';
import { Tape } from './tape';

class SimReplay<Input> implements Replay<Input> {
  readonly firstTick: number;
  readonly length: number;
  readonly failures: readonly Failure<Input>[];
  readonly #tape: Tape;

  constructor(sim: Sim, { segments, failures }: Content) {
    const tape = new Tape(sim, segments);
    this.#tape = tape;
    this.firstTick = tape.tick;
    this.length = tape.length;
    this.failures = failures as Failure<Input>[];
    try {
      tape.load(segments[0]);
    } catch (error) {
      throw new RecordingError(
        'damaged',
        `The sim refused the recording's first state. ${messageOf(error)}`,
        error,
      );
    }
  }

  get tick(): number {
    return this.#tape.tick;
  }

  get seeking(): boolean {
    return this.#tape.activity === 'seek';
  }

  step(): boolean {
    const tape = this.#tape;
    tape.checkIdle('step');
    if (tape.tick === this.length) return false;
    if (!tape.isSound) this.seek(tape.tick);
    tape.during('step', () => tape.play());
    return true;
  }

  seek(tick: number, maxSteps = Infinity): void {
    const tape = this.#tape;
    tape.checkIdle('seek');
    checkWhole('The tick', tick, this.firstTick, this.length);
    checkWhole('maxSteps', maxSteps, 1, Infinity);
    tape.during('seek', () => tape.seek(tick, maxSteps));
  }

  verify(): Verdict {
    const tape = this.#tape;
    const { tick } = tape;
    tape.checkIdle('verify');
    const verdict = tape.during('seek', (): Verdict => {
      tape.load(tape.segments[0]);
      for (const keyframe of tape.segments) {
        while (tape.tick < keyframe.tick) tape.play();
        const divergence = compare(tape.tick, keyframe.state, snapshotOf(tape.sim, tape.tick));
        if (divergence) return divergence;
      }
      return { status: 'same' };
    });
    // A sim that has parted from the recording is no ground to go on from.
    tape.isSound = verdict.status === 'same';
    this.seek(tick);
    return verdict;
  }
}

/**
 * Puts a sim at the first tick of a recording, which may also be given as its JSON text.
 *
 * @throws A {@link RecordingError}, before the sim is touched, if the recording is damaged, foreign or newer.
 * @example
 * {@includeCode ../examples/start.ts}
 */
export function createReplay<Input>(
  sim: Sim<Input>,
  recording: unknown,
  options: ReplayOptions = {},
): Replay<Input> {
  checkGame(checkOptions(options));
  return new SimReplay(checkSim('The sim', sim), readRecording(recording, options));
}
