import { messageOf } from '@tickwork/internal';
import type { Recorder, Replay } from '@tickwork/replay';
import type { FixedLoop } from '@tickwork/time-tracker';
import { Subscriptions } from '../watching/subscriptions';
import { Journal, type Moment, SampleGraph } from './journal';
import { Seek } from './seek';

const REASON = 'devtools';
const DEFAULT_STEP = 1 / 60;
/** How many steps before a moment are played again to fill the logs: as many as take this long, within these bounds. */
const HISTORY = { milliseconds: 500, least: 60, most: 1200 };

/** A recorder or a replay, with the watch's `onSeek`. */
export interface Timeline {
  readonly tape: Recorder | Replay;
  readonly onSeek: (() => void) | undefined;
}

/** Pauses, steps and seeks the game, and makes changes to it. */
export class TimeControl {
  readonly journal = new Journal(() => this.#moment());
  readonly stepTimes = new SampleGraph(this.journal, {
    label: 'Time of each step',
    unit: 'ms',
    series: { step: '#6fe0b0' },
  });
  loop: FixedLoop | undefined;
  timeline: Timeline | undefined;
  paused = false;
  /** What the last seek, change or export threw. */
  problem = '';
  /** Brings the subscriptions up to date with what a step or a load has made. */
  readonly #sync: () => void;
  readonly #loops = new Subscriptions<FixedLoop>((loop) => this.#observe(loop));
  /** The loop that it has paused. */
  #held: FixedLoop | undefined;
  /** The tape that the logs are of. */
  #logged: WeakRef<object> | undefined;
  #lastTick = 0;
  /** The tick at which the panel was opened, until a seek has filled the logs. */
  #openedAt = 0;
  #seek: Seek | undefined;
  #isOpen = false;
  #isStepping = false;
  #isChanging = false;
  #millisecondsPerStep = 0;

  constructor(sync: () => void) {
    this.#sync = sync;
  }

  get secondsPerStep(): number {
    return this.loop?.step ?? DEFAULT_STEP;
  }

  /** The tick that the game is at, or on its way to. */
  get tick(): number {
    return this.#seek?.goal ?? this.timeline?.tape.tick ?? this.loop?.steps ?? 0;
  }

  get isSeeking(): boolean {
    return this.#seek !== undefined;
  }

  /** Whether the tape is a replay, which cannot be changed. */
  get isReplay(): boolean {
    return this.timeline !== undefined && !('change' in this.timeline.tape);
  }

  /** Whether going on would forget part of the recording. */
  get isInPast(): boolean {
    return this.timeline !== undefined && !this.isReplay && this.tick < this.timeline.tape.length;
  }

  /** Whether it has only just been opened, on a game that has a past to fill the logs with. */
  get lacksHistory(): boolean {
    const tape = this.timeline?.tape;
    if (!tape || this.#seek || this.tick < tape.length) return false;
    return this.#openedAt > Math.max(tape.firstTick + HISTORY.least, tape.length - HISTORY.most / 2);
  }

  /** Takes the loop and the tape that are watched now. A pause keeps the last ones, since a watch may find none in the past. */
  follow(loop: FixedLoop | undefined, timeline: Timeline | undefined): void {
    this.loop = loop ?? (this.paused ? this.loop : undefined);
    this.timeline = timeline ?? (this.paused ? this.timeline : undefined);
    const { journal } = this;
    const tape = this.timeline?.tape;
    const tick = tape?.tick ?? 0;
    if (tape !== this.#logged?.deref()) {
      this.#logged = tape && new WeakRef(tape);
      this.#seek = undefined;
      journal.clear();
      this.#openedAt = 0;
      journal.completeSince = tick;
    } else if (tick < this.#lastTick && !this.#seek) journal.forgetAfter(tick);
    if (!this.#isOpen) journal.completeSince = this.#openedAt = tick;
    this.#isOpen = true;
    this.#lastTick = tick;
    this.#loops.follow(this.loop ? [this.loop] : []);
    this.#hold();
  }

  /** Lets go of the game as the panel shuts, but for what it has paused. */
  release(): void {
    this.#isOpen = false;
    this.#loops.follow([]);
    if (!this.paused) this.loop = this.timeline = undefined;
  }

  pause(): void {
    this.paused = true;
    this.#hold();
  }

  /** Goes on, from the moment that is shown. */
  resume(): void {
    this.finishSeek();
    this.problem = '';
    this.paused = false;
    this.#hold();
    if (!this.#isOpen) this.release();
  }

  step(): void {
    this.pause();
    if (this.isInPast) this.seek(this.tick + 1);
    else if (!this.#seek) this.loop?.stepOnce();
  }

  /** Pauses, and sets out for a tick. The next frames get there. */
  seek(tick: number): void {
    const tape = this.timeline?.tape;
    if (!tape) return;
    this.pause();
    this.problem = '';
    const { journal } = this;
    const goal = Math.min(Math.max(tick, tape.firstTick), tape.length);
    const history = Math.max(
      Math.min(HISTORY.milliseconds / this.#millisecondsPerStep, HISTORY.most),
      HISTORY.least,
    );
    const before = (steps: number): number => Math.max(goal - Math.round(steps), tape.firstTick);
    // Half is enough, or a slow drag would play all of it again for each pixel. The last step is always played, for the senses' eyes.
    const isLogged = !this.#seek?.isFastForwarding && journal.completeSince <= before(history / 2);
    const from = isLogged && goal - tape.tick <= history ? Math.min(before(1), tape.tick) : before(history);
    if (!isLogged || from > tape.tick) journal.completeSince = from;
    journal.forgetStepsAfter(from);
    this.#openedAt = 0;
    this.#seek = new Seek(tape, from, goal);
  }

  /** Does a frame's part of a seek, and says whether there was one. */
  continueSeek(): boolean {
    // The game may have been loaded since, and have another recorder.
    if (this.#seek) this.#sync();
    const [seek, timeline] = [this.#seek, this.timeline];
    if (!seek || !timeline || timeline.tape.seeking) return false;
    this.attempt('The game failed on the way there.', () =>
      seek.run((milliseconds) => {
        if (milliseconds !== undefined) this.#timeStep(milliseconds);
        this.#sync();
      }),
    );
    if (seek.isDone || this.problem) this.#seek = undefined;
    timeline.onSeek?.();
    return true;
  }

  /** Takes the game to where a seek was going, since no more frames may come to do so. */
  finishSeek(): void {
    if (!this.#seek) return;
    this.journal.completeSince = this.#seek.goal;
    this.#seek.cutShort();
    this.continueSeek();
  }

  /** Changes the game, through the recorder if there is one. */
  change(apply: () => void): void {
    if (this.#seek) return;
    const { tape, onSeek } = this.timeline ?? {};
    const applyToLatest = (): void => {
      this.#sync();
      this.#forgetFuture();
      apply();
    };
    this.#isChanging = true;
    this.attempt('The change failed.', () =>
      tape && 'change' in tape ? tape.change(applyToLatest) : applyToLatest(),
    );
    this.#isChanging = false;
    // A recorder undoes a failed change by loading the game.
    if (this.problem) onSeek?.();
  }

  /** Runs work that the user asked for, and shows what it throws. */
  attempt(failure: string, work: () => void): void {
    this.problem = '';
    try {
      work();
    } catch (error) {
      this.problem = `${failure} ${messageOf(error)}`;
    }
  }

  #hold(): void {
    const held = this.paused ? this.loop : undefined;
    if (held === this.#held) return;
    this.#held?.resume(REASON);
    held?.pause(REASON);
    this.#held = held;
  }

  #moment(): Moment | undefined {
    const tape = this.timeline?.tape;
    if (!this.#isOpen || (tape?.seeking && (this.#seek?.isFastForwarding ?? true))) return undefined;
    if (!tape) return { tick: this.loop?.steps ?? performance.now() / 1000 / DEFAULT_STEP, isInStep: true };
    const isInStep = tape.seeking || this.#isStepping || !(this.loop || this.#isChanging);
    // A tape counts a step once it has ended.
    return { tick: tape.tick + +isInStep, isInStep };
  }

  #forgetFuture(): void {
    if (this.isInPast) this.journal.forgetAfter(this.tick);
  }

  #timeStep(milliseconds: number): void {
    this.#millisecondsPerStep += (milliseconds - this.#millisecondsPerStep) / 20;
  }

  #observe(loop: FixedLoop): () => void {
    let began = 0;
    return loop.observe({
      before: (): void => {
        this.#forgetFuture();
        this.#isStepping = true;
        began = performance.now();
      },
      after: (): void => {
        const took = performance.now() - began;
        this.#isStepping = false;
        this.stepTimes.add('step', took);
        this.#timeStep(took);
        this.#sync();
      },
    });
  }
}
