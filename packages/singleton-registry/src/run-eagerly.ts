/** A piece of work that may be async. It is handed the list in which errors are collected. */
export type Step = (errors: unknown[]) => unknown;

/** Whether `value` can be awaited. */
export function isThenable(value: unknown): value is PromiseLike<unknown> {
  return typeof (value as PromiseLike<unknown> | undefined)?.then === 'function';
}

/** Runs steps one after another, collecting their errors. It stays synchronous until a step returns a promise. */
export function runEagerly(steps: Iterator<Step>, errors: unknown[]): Promise<void> | undefined {
  for (let step = steps.next(); !step.done; step = steps.next()) {
    try {
      const result = step.value(errors);
      if (isThenable(result)) {
        return Promise.resolve(result)
          .catch((error) => errors.push(error))
          .then(() => runEagerly(steps, errors));
      }
    } catch (error) {
      errors.push(error);
    }
  }
  return undefined;
}
