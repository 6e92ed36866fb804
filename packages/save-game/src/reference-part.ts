import { checkFunction, showContents } from '@tickwork/internal';
import type { Part } from './api';
import { checkHolder } from './holder';
import { PartError } from './save-error';

/**
 * A part for `holder[key]`, which refers to something that another part saves, such as an agent of a crowd. It saves that one's `id`, and
 * on loading asks `source.get` for it. List it after that part. The field may be `undefined`.
 */
export function referencePart<Holder extends object>(
  holder: Holder,
  key: keyof Holder & string,
  source: {
    /** Finds one by its id. A crowd has this, and so does a Map. */
    get(id: never): unknown;
  },
): Part {
  const slots = checkHolder<{ id?: unknown }>("A reference's", holder, key);
  checkFunction("The get of a reference's source", source?.get);
  const find = (id: unknown): { id?: unknown } => {
    const found = typeof id === 'number' || typeof id === 'string' ? source.get(id as never) : undefined;
    if (found) return found;
    throw new PartError(`It refers to the id ${showContents(id)}, which nothing has.`);
  };
  return {
    save: (): unknown => (slots[key] ? find(slots[key].id).id : null),
    restore(saved: unknown): void {
      if (saved !== null) slots[key] = find(saved);
      else if (slots[key]) slots[key] = undefined;
    },
  };
}
