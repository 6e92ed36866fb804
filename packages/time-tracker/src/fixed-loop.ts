// The accumulator loop of Glenn Fiedler's "Fix Your Timestep!" (2004).
import type { Unsubscribe } from '@tickwork/event-bus';
import { checkFunction } from '@tickwork/internal';
import { checkNonNegative, checkPositive, checkText } from './checks';

/** Options of {@link createFixedLoop}. */
export interface FixedLoopOptions {
  /** Seconds of game time in one step. Default 1/60. */
  step?: number;
  /** The most seconds that one frame counts for, before scaling. Default 0.25, or `step` if that is longer. */
  maxFrame?: number;
  /** The first {@link FixedLoop.speed}. Default 1. */
  speed?: number;
  /** Runs the game's rules for one step. `dt` is always `step`. */
  fixedUpdate(dt: number): void;
  /**
   * Draws. It runs once a frame after the steps, also while paused.
   *
   * @param dt - The frame's clamped and scaled seconds; 0 while paused.
   * @param alpha - See {@link FixedLoop.alpha}.
   */
  update?(dt: number, alpha: number): void;
}

/** Told of each step of a loop, as for a profiler. */
export interface StepObserver {
  /** Runs just before `fixedUpdate`. */
  before?(): void;
  /** Runs just after it, unless it threw. */
  after?(): void;
}

/** Turns frames of any length into steps of one length. */
export interface FixedLoop {
  /** Game seconds per real second, zero or more. It changes how many steps a frame takes, never their length. */
  speed: number;
  /** Seconds of game time in one step. */
  readonly step: number;
  /** How many steps have run, the running one included. */
  readonly steps: number;
  /** How far time is into the next step, from 0 to below 1. Draw at `previous + (current - previous) * alpha`. */
  readonly alpha: number;
  /** Whether any reason to pause holds. */
  readonly paused: boolean;
  /**
   * Takes one frame: clamps and scales its time, runs the steps that are due, then `update`. If a step pauses the loop,
   * sets its speed to 0 or throws, the frame's other steps are dropped.
   *
   * @param dt - Real seconds since the last frame.
   * @returns The number of steps run.
   */
  advance(dt: number): number;
  /** Runs one step now, even while paused, without calling `update` or changing {@link alpha}. */
  stepOnce(): void;
  /** Pauses until every reason has been resumed. Pausing twice for one reason counts once. */
  pause(reason?: string): void;
  /** Withdraws one reason to pause. */
  resume(reason?: string): void;
  /** Tells an observer of every step, from the next one on. */
  observe(observer: StepObserver): Unsubscribe;
}

/** In steps. Frame times such as 1/144 are not exact in binary, so their sums can fall just short of a whole step. */
const TOLERANCE = 1e-6;
const MAX_STEPS_PER_FRAME = 100_000;

class AccumulatorLoop implements FixedLoop {
  readonly #hooks: FixedLoopOptions;
  readonly #step: number;
  readonly #maxFrame: number;
  readonly #pauses = new Set<string>();
  /** Replaced on each change, so that a step keeps those that it began with. */
  #observers: StepObserver[] = [];
  #speed = 1;
  #steps = 0;
  /** The part of a step that is left over. It may be a hair below zero, so that the tolerance adds no drift. */
  #remainder = 0;
  #running = false;

  constructor(options: FixedLoopOptions) {
    checkFunction('fixedUpdate', options?.fixedUpdate);
    const { step = 1 / 60, speed = 1, update } = options;
    if (update !== undefined) checkFunction('update', update);
    checkPositive('step', step);
    const { maxFrame = Math.max(0.25, step) } = options;
    checkPositive('maxFrame', maxFrame);
    this.#hooks = options;
    this.#step = step;
    this.#maxFrame = maxFrame;
    this.speed = speed;
  }

  get speed(): number {
    return this.#speed;
  }

  set speed(speed: number) {
    checkNonNegative('speed', speed);
    if ((this.#maxFrame * speed) / this.#step > MAX_STEPS_PER_FRAME) {
      throw new RangeError(
        `At speed ${speed}, one frame could take over ${MAX_STEPS_PER_FRAME} steps of ${this.#step} s. Lower speed or maxFrame, or lengthen step.`,
      );
    }
    this.#speed = speed;
  }

  get step(): number {
    return this.#step;
  }

  get steps(): number {
    return this.#steps;
  }

  get alpha(): number {
    return Math.max(this.#remainder, 0);
  }

  get paused(): boolean {
    return this.#pauses.size > 0;
  }

  advance(dt: number): number {
    checkNonNegative('dt', dt);
    this.#begin();
    try {
      const scaled = this.paused ? 0 : Math.min(dt, this.#maxFrame) * this.#speed;
      const owed = this.#remainder + scaled / this.#step;
      const due = Math.max(Math.floor(owed + TOLERANCE), 0);
      this.#remainder = owed - due;
      let taken = 0;
      for (; taken < due && !this.paused && this.#speed > 0; taken++) this.#runStep();
      this.#hooks.update?.(this.paused ? 0 : scaled, this.alpha);
      return taken;
    } finally {
      this.#running = false;
    }
  }

  stepOnce(): void {
    this.#begin();
    try {
      this.#runStep();
    } finally {
      this.#running = false;
    }
  }

  pause(reason = 'pause'): void {
    checkText('A reason to pause', reason);
    this.#pauses.add(reason);
  }

  resume(reason = 'pause'): void {
    checkText('A reason to pause', reason);
    this.#pauses.delete(reason);
  }

  observe(observer: StepObserver): Unsubscribe {
    const { before, after } = observer ?? {};
    if (before !== undefined || after === undefined) checkFunction("An observer's before", before);
    if (after !== undefined) checkFunction("An observer's after", after);
    const own = { before: before?.bind(observer), after: after?.bind(observer) };
    this.#observers = [...this.#observers, own];
    return () => {
      own.before = own.after = undefined;
      this.#observers = this.#observers.filter((each) => each !== own);
    };
  }

  #begin(): void {
    if (this.#running) {
      throw new Error(
        'The loop was advanced from its own fixedUpdate or update. Advance it from the frame callback only.',
      );
    }
    this.#running = true;
  }

  #runStep(): void {
    this.#steps++;
    const observers = this.#observers;
    for (let i = 0; i < observers.length; i++) observers[i].before?.();
    this.#hooks.fixedUpdate(this.#step);
    for (let i = 0; i < observers.length; i++) observers[i].after?.();
  }
}

/**
 * Creates a fixed-step loop. It reads no clock: call {@link FixedLoop.advance} with each frame's seconds.
 *
 * @example
 * {@includeCode ../examples/fixed-loop.ts}
 */
export function createFixedLoop(options: FixedLoopOptions): FixedLoop {
  return new AccumulatorLoop(options);
}
