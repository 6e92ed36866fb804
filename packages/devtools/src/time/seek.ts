import type { Recorder, Replay } from '@tickwork/replay';

/** In milliseconds: the part of a frame that a seek may take. */
const SLICE = 100;
const STEPS_AT_ONCE = 10;

/** A way to a tick that is spread over frames. It fast-forwards to `from`, and plays on from there with the logs listening. */
export class Seek {
  readonly goal: number;
  isFastForwarding = true;
  isDone = false;
  readonly #tape: Recorder | Replay;
  #from: number;
  #mustEnd = false;

  constructor(tape: Recorder | Replay, from: number, goal: number) {
    this.#tape = tape;
    this.#from = from;
    this.goal = goal;
  }

  /** Has the next {@link run}, or the one under way, go straight to the goal. */
  cutShort(): void {
    this.#from = this.goal;
    this.isFastForwarding = this.#mustEnd = true;
  }

  /** Goes on for a part of a frame. `onHeard` runs before each step that the logs hear and after the last, with the time of the one before. */
  run(onHeard: (milliseconds: number | undefined) => void): void {
    const tape = this.#tape;
    const end = performance.now() + SLICE;
    do {
      const [began, wasHeard] = [performance.now(), !this.isFastForwarding];
      tape.seek(wasHeard ? tape.tick + 1 : this.#from, STEPS_AT_ONCE);
      if (tape.tick === this.#from) this.isFastForwarding = false;
      if (this.isFastForwarding) continue;
      this.isDone = tape.tick === this.goal;
      onHeard(wasHeard ? performance.now() - began : undefined);
    } while (!this.isDone && (this.#mustEnd || performance.now() < end));
  }
}
