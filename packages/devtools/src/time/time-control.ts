import type { Recorder, Replay } from '@tickwork/replay';
import type { FixedLoop } from '@tickwork/time-tracker';
import { messageOf } from '../ui/format';
import { Subscriptions } from '../watching/subscriptions';
import { Journal, SampleGraph } from './journal';

const REASON = 'devtools';
const DEFAULT_STEP = 1 / 60;
/** How many steps before a moment are played again to fill the logs: as many as take this long, within these bounds. */
const HISTORY = { milliseconds: 500, least: 60, most: 1200 };
/** In milliseconds: the part of a frame that a seek may take. */
const SLICE = 100;
const STEPS_AT_ONCE = 10;

/** A recorder or a replay, with the watch's `onSeek`. */
export interface Timeline {
  readonly tape: Recorder | Replay;
  readonly onSeek: (() => void) | undefined;
}

/** A seek that is under way. It hurries to `from`, and plays on from there with the logs listening. */
interface Journey {
  readonly goal: number;
  readonly from: number;
  isHurrying: boolean;
}

/** Pauses, steps and seeks the game, and makes changes to it. */
export class TimeControl {
  readonly journal = new Journal();
  readonly stepTimes = new SampleGraph(this.journal, {
    label: 'Time of each step',
    unit: 'ms',
    series: { step: '#6fe0b0' },
  });
  loop: FixedLoop | undefined;
  timeline: Timeline | undefined;
  paused = false;
  /** What the last seek or change threw. */
  problem = '';
  /** Brings the subscriptions up to date with what a step or a load has made. */
  readonly #sync: () => void;
  readonly #loops = new Subscriptions<FixedLoop>((loop) => this.#observe(loop));
  /** The loop that it has paused, which stays so while the panel is shut. */
  #held: FixedLoop | undefined;
  /** The tape that the logs are of. */
  #logged: WeakRef<object> | undefined;
  #lastTick = 0;
  #journey: Journey | undefined;
  #isOpen = false;
  #isChanging = false;
  #millisecondsPerStep = 0;

  constructor(sync: () => void) {
    this.#sync = sync;
    this.journal.isListening = (): boolean =>
      this.#isOpen && (this.#journey ? !this.#journey.isHurrying : !this.timeline?.tape.seeking);
    this.journal.now = (): number =>
      // A tape counts a step once it has ended.
      this.timeline
        ? this.timeline.tape.tick + (this.#isChanging ? 0 : 1)
        : (this.loop?.steps ?? performance.now() / 1000 / DEFAULT_STEP);
  }

  get secondsPerStep(): number {
    return this.loop?.step ?? DEFAULT_STEP;
  }

  /** The tick that the game is at, or on its way to. */
  get tick(): number {
    return this.#journey?.goal ?? this.timeline?.tape.tick ?? this.loop?.steps ?? 0;
  }

  get isSeeking(): boolean {
    return this.#journey !== undefined;
  }

  /** Whether the tape is a replay, which cannot be changed. */
  get isReplay(): boolean {
    return this.timeline !== undefined && !('change' in this.timeline.tape);
  }

  /** Whether going on would forget part of the recording. */
  get isInPast(): boolean {
    return this.timeline !== undefined && !this.isReplay && this.tick < this.timeline.tape.length;
  }

  /** Takes the loop and the tape that are watched now. */
  follow(loop: FixedLoop | undefined, timeline: Timeline | undefined): void {
    const { journal } = this;
    const tape = timeline?.tape;
    const tick = tape?.tick ?? 0;
    if (tape !== this.#logged?.deref()) {
      this.#logged = tape && new WeakRef(tape);
      this.#journey = undefined;
      journal.clear();
      journal.completeSince = tick;
    } else if (tick < this.#lastTick) journal.forgetAfter(tick);
    if (!this.#isOpen) journal.completeSince = tick;
    this.#isOpen = true;
    this.#lastTick = tick;
    this.loop = loop;
    this.timeline = timeline;
    this.#loops.follow(loop ? [loop] : []);
    this.setPaused(this.paused);
  }

  /** Lets go of the game, as the panel shuts. A seek ends where it has got to. */
  release(): void {
    this.#isOpen = false;
    this.loop = this.timeline = this.#journey = undefined;
    this.#loops.follow([]);
  }

  setPaused(paused: boolean): void {
    this.paused = paused;
    const held = paused ? this.loop : undefined;
    if (held === this.#held) return;
    this.#held?.resume(REASON);
    held?.pause(REASON);
    this.#held = held;
  }

  /** Goes on, from where the game is. */
  resume(): void {
    if (this.#journey) return;
    this.problem = '';
    this.setPaused(false);
  }

  step(): void {
    this.setPaused(true);
    if (this.isInPast) this.seek(this.tick + 1);
    else if (!this.#journey) this.loop?.stepOnce();
  }

  /** Pauses, and sets out for a tick. The next frames get there. */
  seek(tick: number): void {
    const tape = this.timeline?.tape;
    if (!tape) return;
    this.setPaused(true);
    this.problem = '';
    const { journal } = this;
    const goal = Math.min(Math.max(tick, tape.firstTick), tape.length);
    const history = Math.round(
      Math.max(Math.min(HISTORY.milliseconds / this.#millisecondsPerStep, HISTORY.most), HISTORY.least),
    );
    const before = (steps: number): number => Math.max(goal - steps, tape.firstTick);
    // Half is enough, or a slow drag would play all of it again for each pixel. The last step is always played, for the senses' eyes.
    const isLogged = !this.#journey?.isHurrying && journal.completeSince <= before(history / 2);
    const from = isLogged && goal - tape.tick <= history ? Math.min(before(1), tape.tick) : before(history);
    if (!isLogged || from > tape.tick) journal.completeSince = from;
    journal.forgetAfter(from);
    this.#journey = { goal, from, isHurrying: true };
  }

  /** Does a frame's part of a seek, and says whether there was one. */
  travel(): boolean {
    const [journey, timeline] = [this.#journey, this.timeline];
    if (!journey || !timeline) return false;
    const { tape, onSeek } = timeline;
    const end = performance.now() + SLICE;
    try {
      do {
        tape.seek(journey.isHurrying ? journey.from : tape.tick + 1, STEPS_AT_ONCE);
        if (tape.tick === journey.from) journey.isHurrying = false;
        if (!journey.isHurrying) this.#sync();
        if (!journey.isHurrying && tape.tick === journey.goal) this.#journey = undefined;
      } while (this.#journey && performance.now() < end);
    } catch (error) {
      this.#journey = undefined;
      this.problem = `The game failed on the way there. ${messageOf(error)}`;
    }
    onSeek?.();
    return true;
  }

  /** Changes the game, through the recorder if there is one. */
  change(apply: () => void): void {
    if (this.#journey) return;
    const tape = this.timeline?.tape;
    const applyToLatest = (): void => {
      this.#sync();
      apply();
    };
    this.#isChanging = true;
    this.attempt('The change failed.', () =>
      tape && 'change' in tape ? tape.change(applyToLatest) : applyToLatest(),
    );
    this.#isChanging = false;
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

  #observe(loop: FixedLoop): () => void {
    let began = 0;
    return loop.observe({
      before: (): void => {
        began = performance.now();
      },
      after: (): void => {
        const took = performance.now() - began;
        this.stepTimes.add('step', took);
        this.#millisecondsPerStep += (took - this.#millisecondsPerStep) / 20;
        this.#sync();
      },
    });
  }
}
