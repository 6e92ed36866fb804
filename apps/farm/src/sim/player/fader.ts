import { STEP } from '@tickwork/demo-kit/sim';

/** Fades to black, does something, and fades back. It counts steps, so it takes as long at any frame rate. */
export class Fader {
  #half = 0;
  #left = 0;
  #inTheDark: (() => void) | undefined;

  /** From 0, clear, to 1, black. */
  get level(): number {
    return this.#left > 0 ? 1 - Math.abs(this.#left - this.#half) / this.#half : 0;
  }

  get busy(): boolean {
    return this.#left > 0;
  }

  start(seconds: number, inTheDark: () => void): void {
    this.#half = Math.round(seconds / STEP);
    this.#left = 2 * this.#half;
    this.#inTheDark = inTheDark;
  }

  step(): void {
    if (this.#left > 0 && --this.#left === this.#half) this.#inTheDark?.();
  }
}
