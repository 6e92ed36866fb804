import type { Sim } from './api';
import { playStep, restoreSnapshot } from './checks';
import { build, type Tokens } from './inputs';

/** A keyframe, and the inputs of the steps from there to the next. */
export interface Segment {
  readonly tick: number;
  /** The sim's save, as JSON. */
  readonly state: string;
  /** Whether the sim was changed here by more than its inputs, so that stepping does not lead to this state. */
  readonly changed?: boolean;
  /** By run of equal inputs: the input, and the tick that the run's last step leads to. */
  readonly inputs: Tokens[];
  readonly ends: number[];
}

type Activity = 'step' | 'seek' | 'save';

/** The last of so many that passes a test. The first does, and those that do come first. */
function findLast(count: number, passes: (index: number) => boolean): number {
  let [low, high] = [0, count - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (passes(middle)) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** The keyframes and inputs of a game, and a sim that can be wound along them. */
export class Tape {
  readonly sim: Sim;
  /** There is always one. */
  readonly segments: Segment[];
  tick: number;
  /** False while the sim is not known to be as it should at `tick`, as after a step that threw. */
  isSound = true;
  /** What the sim has been called for, while it runs. */
  activity: Activity | undefined = undefined;

  constructor(sim: Sim, segments: Segment[]) {
    this.sim = sim;
    this.segments = segments;
    this.tick = segments[0].tick;
  }

  get last(): Segment {
    return this.segments[this.segments.length - 1];
  }

  /** The last tick. */
  get length(): number {
    return this.last.ends.at(-1) ?? this.last.tick;
  }

  /** Throws if the sim is running. */
  checkIdle(call: string): void {
    if (this.activity)
      throw new Error(
        `${call} was called from inside the sim's own ${this.activity === 'save' ? 'save, or isBusy' : 'step'}. Call it between steps.`,
      );
  }

  /** The place of the segment that a tick is in. */
  indexOf(tick: number): number {
    return findLast(this.segments.length, (i) => this.segments[i].tick <= tick);
  }

  /** Plays the recorded step from the present tick. */
  play(): void {
    const index = this.indexOf(this.tick);
    const { inputs, ends } = this.segments[index];
    const run = findLast(ends.length, (i) => i === 0 || ends[i - 1] <= this.tick);
    this.isSound = false;
    playStep(this.sim, build(inputs[run]));
    this.isSound = true;
    const next = this.segments.at(index + 1);
    if (++this.tick === next?.tick && next.changed) this.load(next);
  }

  load({ tick, state }: Segment): void {
    this.isSound = false;
    restoreSnapshot(this.sim, state);
    this.isSound = true;
    this.tick = tick;
  }

  /** Winds to a tick: on from the present one if no keyframe lies between, and else from the keyframe before it. */
  seek(tick: number, maxSteps = Infinity): void {
    const segment = this.segments[this.indexOf(tick)];
    const isBeyondKeyframe = this.tick < segment.tick;
    // Seeking tick by tick must leave out no step's events.
    if (isBeyondKeyframe && this.isSound && tick === this.tick + 1) this.play();
    if (isBeyondKeyframe || !this.isSound || this.tick > tick) this.load(segment);
    for (let steps = 0; this.tick < tick && steps < maxSteps; steps++) this.play();
  }

  /** Runs work that calls the sim. */
  during<T>(activity: Activity, work: () => T): T {
    this.activity = activity;
    try {
      return work();
    } finally {
      this.activity = undefined;
    }
  }
}
