import type { Replay } from '@tickwork/replay';
import { STEP, stepsIn } from '../sim';
import { element, setText } from '../ui/dom';

const JUMP = stepsIn(5);
const FIRST_SLICE_MS = 1000;
const SLICE_MS = 200;
const STEPS_AT_ONCE = 10;
/** Buttons of the standard gamepad, as the keys that they stand for. */
const PAD_KEYS: Record<number, string> = { 0: 'Space', 1: 'Escape', 14: 'ArrowLeft', 15: 'ArrowRight' };

function clockOf(steps: number): string {
  const seconds = Math.round(steps * STEP);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** What a {@link Playback} needs of its owner. */
interface PlaybackHooks {
  /** Runs work that moves the sim through time, with the views quiet, and then resyncs them. */
  jump(work: () => void): void;
  leave(): void;
}

/** A recording that is being watched, and its bar. */
export class Playback {
  readonly element: HTMLElement;
  paused = false;
  readonly #replay: Replay;
  readonly #hooks: PlaybackHooks;
  readonly #pause = element('button', { className: 'primary', onclick: () => this.#toggle() });
  readonly #slider = element('input', { type: 'range', ariaLabel: 'Time' });
  readonly #time = element('span', { className: 'time' });
  readonly #fault = element('p', { role: 'alert', hidden: true });

  /** The tick that a seek is still on its way to. */
  #goal: number | undefined;

  constructor(parent: HTMLElement, replay: Replay, hooks: PlaybackHooks) {
    this.#replay = replay;
    this.#hooks = hooks;
    Object.assign(this.#slider, { min: replay.firstTick, max: replay.length });
    this.#slider.oninput = () => this.#seek(this.#slider.valueAsNumber);
    this.element = element(
      'section',
      { className: 'playback card', ariaLabel: 'Recording' },
      this.#pause,
      this.#slider,
      this.#time,
      element('button', { onclick: () => hooks.leave() }, 'Back to your game'),
      this.#fault,
    );
    parent.append(this.element);
    this.refresh();
    this.#pause.focus();
  }

  /** Plays the next step, and pauses at the end. */
  step(): void {
    if (this.#goal === undefined) this.#attempt(() => this.#replay.step());
  }

  /** Does what a key or a gamepad's button stands for, and returns whether that is anything. */
  press(key: string | number): boolean {
    const code = typeof key === 'number' ? PAD_KEYS[key] : key;
    if (code === 'Space') this.#toggle();
    else if (code === 'Escape') this.#hooks.leave();
    else if (code === 'ArrowLeft') this.#seek(this.#replay.tick - JUMP);
    else if (code === 'ArrowRight') this.#seek(this.#replay.tick + JUMP);
    else return false;
    return true;
  }

  #toggle(): void {
    const { tick, firstTick, length } = this.#replay;
    this.paused = !this.paused;
    if (!this.paused && (tick === length || !this.#fault.hidden)) this.#seek(firstTick);
    this.refresh();
  }

  #seek(tick: number): void {
    const { firstTick, length } = this.#replay;
    const isUnderWay = this.#goal !== undefined;
    this.#fault.hidden = true;
    this.#goal = Math.min(Math.max(tick, firstTick), length);
    if (!isUnderWay) this.#hurry(FIRST_SLICE_MS);
  }

  /** Seeks for a while, and leaves the rest for later, so that the page answers even where keyframes are far apart. */
  #hurry(milliseconds: number): void {
    const replay = this.#replay;
    const goal = this.#goal as number;
    const end = performance.now() + milliseconds;
    const seek = (): void => {
      do replay.seek(goal, STEPS_AT_ONCE);
      while (replay.tick < goal && performance.now() < end);
    };
    this.#attempt(() => this.#hooks.jump(seek));
    if (replay.tick === goal || !this.#fault.hidden) this.#goal = undefined;
    else setTimeout(() => this.element.isConnected && this.#hurry(SLICE_MS));
  }

  /** A bug report ends in a step that throws. */
  #attempt(work: () => unknown): void {
    const replay = this.#replay;
    try {
      work();
    } catch (error) {
      this.#fault.textContent = `The game failed here. ${String(error).slice(0, 300)}`;
      this.#fault.hidden = false;
      // This undoes the half of the step that was played.
      this.#hooks.jump(() => replay.seek(replay.tick));
    }
    this.paused ||= replay.tick === replay.length || !this.#fault.hidden;
    this.refresh();
  }

  /** Brings the bar up to date. */
  refresh(): void {
    const { tick, firstTick, length } = this.#replay;
    this.#slider.valueAsNumber = this.#goal ?? tick;
    this.#slider.ariaValueText = clockOf(tick - firstTick);
    setText(this.#time, `${clockOf(tick - firstTick)} / ${clockOf(length - firstTick)}`);
    setText(this.#pause, this.paused ? 'Play' : 'Pause');
  }
}
