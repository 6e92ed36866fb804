/** A piece of work that may be async. It is handed the list in which errors are collected. */
export type Step = (errors: unknown[]) => unknown;

/** Whether `value` is a promise, of any realm. Having `then` is not enough: tweens have it too, and may never settle. */
export function isPromise(value: unknown): value is Promise<unknown> {
  return (value as Promise<unknown> | undefined)?.[Symbol.toStringTag] === 'Promise';
}

/** Runs steps one after another, collecting their errors. It stays synchronous until a step returns a promise. */
export function runEagerly(steps: Iterator<Step>, errors: unknown[]): Promise<void> | undefined {
  for (let step = steps.next(); !step.done; step = steps.next()) {
    try {
      const result = step.value(errors);
      if (isPromise(result)) {
        return result.catch((error) => errors.push(error)).then(() => runEagerly(steps, errors));
      }
    } catch (error) {
      errors.push(error);
    }
  }
  return undefined;
}
