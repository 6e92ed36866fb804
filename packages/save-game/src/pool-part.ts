import { checkFunction, showContents } from '@tickwork/internal';
import type { Part, Parts } from './api';
import { dataPart } from './data-part';
import { prepareParts, restoreParts, saveParts } from './parts';
import { PartError, within } from './save-error';

/**
 * A part for the live objects of a pool from `@tickwork/object-pool`. On loading they are acquired in their old order, and before any
 * part is restored, so the pool's hooks spoil nothing, but see a new game: what they give an object must be in its parts, or be set again
 * in `afterLoad`. Handles and slots are not kept: refer to an object by an id of your own.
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
  /** The parts of the objects that have been acquired for a load. */
  let acquired: Parts[] | undefined;
  const acquire = (saved: unknown): Parts[] => {
    if (!Array.isArray(saved)) throw new PartError(`It must be a list, but is ${showContents(saved, 1)}.`);
    pool.releaseAll();
    return saved.map((data, i) => {
      const item = within(i, () => pool.acquire());
      // A full pool refuses, or takes back its oldest.
      if (!item || pool.active <= i)
        throw new PartError(`It has ${saved.length} objects, but the pool holds only ${i}.`);
      const parts = within(i, () => partsOf(item));
      within(i, () => prepareParts(parts, data));
      return parts;
    });
  };
  return {
    save: (): unknown[] => Array.from(pool, (item, i) => within(i, () => saveParts(partsOf(item)))),
    // The pool's hooks may draw random numbers or start machines, which must not spoil what has been restored.
    beforeRestore(saved: unknown): void {
      if (Array.isArray(saved)) acquired = acquire(saved);
    },
    restore(saved: unknown): void {
      const parts = acquired ?? acquire(saved);
      acquired = undefined;
      restoreParts(parts, saved);
    },
  };
}
