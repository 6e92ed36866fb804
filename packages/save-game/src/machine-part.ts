import { checkFunction } from '@tickwork/internal';
import type { Part } from './api';
import { checkHolder } from './holder';

interface Machine {
  readonly owner: unknown;
  save(): unknown;
  dispose(): void;
}

/**
 * A part for the state machine in `holder[key]`, from `@tickwork/interface-fsm` or `@tickwork/delegate-fsm`. On loading, the machine that
 * the new game started is disposed before any part is restored, and a restored one with the same owner takes its place. Where none was
 * started, the holder is the owner. List it after the parts that its `resume` hooks read.
 *
 * @example
 * {@includeCode ../examples/parts.ts}
 */
export function machinePart<Holder extends object>(
  holder: Holder,
  key: keyof Holder & string,
  definition: {
    /** Makes a machine from its save. */
    restore(owner: never, saved: never): unknown;
  },
): Part {
  const slots = checkHolder<Machine>("A machine's", holder, key);
  checkFunction("A machine definition's restore", definition?.restore);
  let owner: unknown = holder;
  const current = (): Machine | undefined => {
    const machine = slots[key];
    if (machine) checkFunction(`The save of the machine in "${key}"`, machine.save);
    return machine;
  };
  const stop = (): void => {
    const machine = current();
    if (!machine) return;
    owner = machine.owner;
    machine.dispose();
    slots[key] = undefined;
  };
  return {
    save: (): unknown => current()?.save() ?? null,
    beforeRestore: stop,
    restore(saved: unknown): void {
      stop();
      if (saved !== null) slots[key] = definition.restore(owner as never, saved as never) as Machine;
    },
  };
}
