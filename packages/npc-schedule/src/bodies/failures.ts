import { messageOf } from '@tickwork/internal';

/** Keeps what goes wrong while a scene is shown, so that one NPC or callback cannot stop the rest. */
export class Failures {
  readonly #scene: string;
  #errors: unknown[] = [];

  constructor(scene: string) {
    this.#scene = scene;
  }

  /** Keeps an error; with `id`, as a failure to show that NPC. */
  keep(cause: unknown, id?: string): void {
    if (id === undefined) this.#errors.push(cause);
    else
      this.#errors.push(new Error(`Cannot show "${id}" in "${this.#scene}". ${messageOf(cause)}`, { cause }));
  }

  /** Runs `action`, and keeps what it throws. */
  attempt(action: () => void, id?: string): void {
    try {
      action();
    } catch (error) {
      this.keep(error, id);
    }
  }

  /** Throws what has been kept, if anything. */
  throwAll(): void {
    const errors = this.#errors;
    if (errors.length === 0) return;
    this.#errors = [];
    if (errors.length === 1) throw errors[0];
    throw new AggregateError(
      errors,
      `${errors.length} errors while showing "${this.#scene}". The first: ${messageOf(errors[0])}`,
    );
  }
}
