/** A tracker that throws every minute of a long skip must not fill the memory. */
const MAX_KEPT = 100;

/** What handlers threw during one advance. */
export class Failures {
  #errors: unknown[] = [];
  #count = 0;

  /** Keeps an error for {@link report}. Beyond the limit, the newest replaces the one before it. */
  readonly add = (error: unknown): void => {
    this.#errors[Math.min(this.#count++, MAX_KEPT - 1)] = error;
  };

  /** Throws what was kept, if anything, and forgets it. */
  report(): void {
    const count = this.#count;
    if (count === 0) return;
    const errors = this.#errors;
    this.#errors = [];
    this.#count = 0;
    throw count === 1 ? errors[0] : new AggregateError(errors, `${count} of the clock's handlers threw.`);
  }
}
