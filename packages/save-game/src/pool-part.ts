import { checkFunction, showContents } from '@tickwork/internal';
import type { Part, Parts } from './api';
import { dataPart } from './data-part';
import { restoreParts, saveParts } from './parts';
import { PartError, within } from './save-error';

/**
 * A part for the live objects of a pool from `@tickwork/object-pool`. On loading they are acquired in their old order, so the pool's
 * hooks run for each. Handles and slots are not kept: refer to an object by an id of your own.
 *
 * @param partsOf - The parts of one object. By default it is all plain data.
 * @example
 * {@includeCode ../examples/parts.ts}
 */
export function poolPart<Item extends object>(
  pool: Iterable<Item> & {
    /** The number of live objects. */
    readonly active: number;
    /** Takes one. */
    acquire(): Item | undefined;
    /** Gives all back. */
    releaseAll(): void;
  },
  partsOf: (item: Item) => Parts = (item) => dataPart(item),
): Part {
  checkFunction("A pool's acquire", pool?.acquire);
  checkFunction('partsOf', partsOf);
  return {
    save: (): unknown[] => Array.from(pool, (item, i) => within(i, () => saveParts(partsOf(item)))),
    beforeRestore: (): void => pool.releaseAll(),
    restore(saved: unknown): void {
      if (!Array.isArray(saved)) throw new PartError(`It must be a list, but is ${showContents(saved, 1)}.`);
      pool.releaseAll();
      for (const [i, data] of saved.entries()) {
        const item = within(i, () => pool.acquire());
        // A full pool refuses, or takes back its oldest.
        if (!item || pool.active <= i)
          throw new PartError(`It has ${saved.length} objects, but the pool holds only ${i}.`);
        within(i, () => restoreParts(partsOf(item), data));
      }
    },
  };
}
