// Frames and skips share one loop: finish the present instant, then move to the next thing that is due. What a handler
// asks of time itself waits for the end of its instant, so nothing is re-entered and frame boundaries cannot matter.
import type { EventBus } from '@tickwork/event-bus';
import { checkTicks, TICKS_PER_MINUTE } from '../ticks';
import type { Timeline } from './timeline';
import type { ClockEvents, SkipResult } from './types';

/** In ticks. Frame times such as 1/144 are not exact in binary, so their sums can fall just short of a whole tick. */
const TOLERANCE = 1e-3;
/** How many skips and jumps handlers may ask for in a row, with no frame time between. */
const MAX_CHAIN = 10_000;
/** How often one update or skip may run one repeating timer. For a tracker that is 190 years of 24-hour days. */
const MAX_REPEATS = 100_000_000;

interface Skip {
  readonly from: number;
  target: number;
  /** The tick at which it was told to stop. */
  stoppedAt: number | undefined;
}

/** Decides how far the timeline goes. */
export class Driver {
  speed = 1;
  readonly pauses = new Set<string>();
  readonly #timeline: Timeline;
  readonly #events: EventBus<ClockEvents>;
  readonly #ticksPerSecond: number;
  #running = false;
  /** Ticks of frame time not yet spent. Between frames it is the carried part of a tick, or a hair below zero. */
  #owed = 0;
  /** The speed at which `#owed` was counted; 0 outside a frame. */
  #frameSpeed = 0;
  #skip: Skip | undefined;
  #queuedSkip: number | undefined;
  #queuedTime: number | undefined;
  #chain = 0;

  constructor(timeline: Timeline, events: EventBus<ClockEvents>, ticksPerSecond: number) {
    this.#timeline = timeline;
    this.#events = events;
    this.#ticksPerSecond = ticksPerSecond;
  }

  get skipping(): boolean {
    return this.#skip !== undefined;
  }

  /** The tick from which a skip asked for now would start. */
  get origin(): number {
    return this.#queuedTime ?? this.#timeline.ticks;
  }

  update(dt: number): void {
    if (this.#running) {
      throw new Error(
        "clock.update() was called from one of the clock's own handlers. Use skip() or skipTo() there.",
      );
    }
    if (this.#stopped) return;
    const owed = this.#owed + dt * this.#ticksPerSecond * this.speed;
    checkTicks(this.#timeline.ticks + Math.max(owed, 0));
    if (owed > MAX_REPEATS) this.#checkSpan(owed);
    this.#owed = owed;
    this.#frameSpeed = this.speed;
    this.#drive();
  }

  skipTo(target: number): SkipResult {
    const from = this.origin;
    if (target < from) return { status: 'past', fromTicks: from, toTicks: from };
    checkTicks(target);
    if (target - from > MAX_REPEATS) this.#checkSpan(target - from);
    if (this.#running) {
      this.#queueSkip(target);
      return { status: 'queued', fromTicks: from, toTicks: target };
    }
    const skip: Skip = { from, target, stoppedAt: undefined };
    this.#skip = skip;
    this.#drive();
    return resultOf(skip, target);
  }

  stopSkip(): void {
    if (this.#skip) this.#skip.stoppedAt ??= this.#timeline.ticks;
    this.#queuedSkip = undefined;
  }

  setTime(ticks: number): void {
    checkTicks(ticks);
    if (this.#running) this.#lengthenChain();
    this.stopSkip();
    this.#queuedTime = ticks;
    if (this.#running) return;
    // Entering as if interrupted makes the jump without running what is due on either side of it.
    this.#timeline.interrupted = true;
    this.#drive();
  }

  /** Drops all that was under way, before a restore. */
  reset(): void {
    this.stopSkip();
    this.#queuedTime = undefined;
    this.#owed = 0;
    this.#timeline.interrupted = this.#running;
  }

  get #stopped(): boolean {
    return this.speed === 0 || this.pauses.size > 0;
  }

  /** Refuses an advance that would seem to hang, as when a date is passed for `dt`. No period is below one tick. */
  #checkSpan(ticks: number): void {
    const busy = this.#timeline.queue.find(({ period }) => period > 0 && ticks / period > MAX_REPEATS);
    if (busy) {
      throw new RangeError(
        `Advancing ${ticks / TICKS_PER_MINUTE} minutes would run ${busy.kind} "${busy.label}" over ${MAX_REPEATS} times. Advance less, or jump with setTime().`,
      );
    }
  }

  #drive(): void {
    const timeline = this.#timeline;
    this.#running = true;
    this.#chain = 0;
    for (let going = true; going; ) {
      try {
        while (going) going = this.#step();
      } catch (error) {
        // A broken system: give up the advance, but still end the skip properly.
        timeline.failures.add(error);
        this.reset();
      }
    }
    timeline.interrupted = false;
    this.#frameSpeed = 0;
    this.#running = false;
    timeline.failures.report();
  }

  /** Finishes the present instant and makes one move. Returns whether there may be more to do. */
  #step(): boolean {
    const timeline = this.#timeline;
    const next = timeline.finishInstant();
    const skip = this.#skip;
    if (skip !== undefined) {
      if (skip.stoppedAt === undefined && timeline.ticks < skip.target) {
        timeline.ticks = Math.min(next, skip.target);
      } else {
        this.#skip = undefined;
        this.#events.emit('skipped', resultOf(skip, skip.target));
      }
    } else if (this.#queuedTime !== undefined) {
      const jump = { fromTicks: timeline.ticks, toTicks: this.#queuedTime };
      this.#queuedTime = undefined;
      timeline.jumpTo(jump.toTicks);
      this.#events.emit('timeSet', jump);
    } else if (this.#queuedSkip !== undefined) {
      this.#skip = { from: timeline.ticks, target: this.#queuedSkip, stoppedAt: undefined };
      this.#queuedSkip = undefined;
      timeline.interrupted = false;
    } else {
      return this.#frameSpeed > 0 && !timeline.interrupted && this.#spendFrame(next);
    }
    return true;
  }

  #spendFrame(next: number): boolean {
    const timeline = this.#timeline;
    if (this.#stopped) {
      this.#owed = 0;
      return false;
    }
    if (this.speed !== this.#frameSpeed) {
      this.#owed = (Math.max(this.#owed, 0) * this.speed) / this.#frameSpeed;
      this.#frameSpeed = this.speed;
    }
    const ticks = Math.min(Math.floor(this.#owed + TOLERANCE), next - timeline.ticks);
    if (ticks <= 0) return false;
    timeline.ticks = checkTicks(timeline.ticks + ticks);
    this.#owed -= ticks;
    this.#chain = 0;
    return true;
  }

  #queueSkip(target: number): void {
    const skip = this.#skip;
    if (skip === undefined || skip.stoppedAt !== undefined) {
      if (this.#queuedSkip === undefined) this.#lengthenChain();
      this.#queuedSkip = Math.max(this.#queuedSkip ?? 0, target);
    } else if (target > skip.target) {
      this.#lengthenChain();
      skip.target = target;
    }
  }

  #lengthenChain(): void {
    if (++this.#chain > MAX_CHAIN) {
      throw new RangeError(
        `Handlers called skip(), skipTo() or setTime() ${MAX_CHAIN} times in a row, each leading to the next. Check clock.skipping, or skip to a time at which the handler is not due.`,
      );
    }
  }
}

function resultOf(skip: Skip, wanted: number): SkipResult {
  const toTicks = skip.stoppedAt ?? skip.target;
  return { status: toTicks < wanted ? 'stopped' : 'arrived', fromTicks: skip.from, toTicks };
}
