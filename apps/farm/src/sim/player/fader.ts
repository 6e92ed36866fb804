import { stepsIn } from '@tickwork/demo-kit/sim';
import { settings } from '../settings';
import type { Doing, Fade } from './state';

/** The steps of a whole fade, to black and back. */
export function stepsOf(kind: 'door' | 'sleep'): number {
  return 2 * stepsIn(settings.fadeSeconds[kind]);
}

/** Plays the fade that the player is in. It counts steps, so it takes as long at any frame rate. */
export class Fader {
  readonly #doing: Doing;

  constructor(doing: Doing) {
    this.#doing = doing;
  }

  /** From 0, clear, to 1, black. */
  get level(): number {
    const { fade } = this.#doing;
    return fade ? 1 - Math.abs((2 * fade.left) / stepsOf(fade.kind) - 1) : 0;
  }

  get busy(): boolean {
    return this.#doing.fade !== null;
  }

  /** Returns the fade at its darkest step. */
  step(): Fade | undefined {
    const { fade } = this.#doing;
    if (!fade) return undefined;
    if (--fade.left <= 0) this.#doing.fade = null;
    return 2 * fade.left === stepsOf(fade.kind) ? fade : undefined;
  }
}
