// A slot's entries are `latest`, `previous` and `aside 000001` onwards. Those are the default slot's keys; another's are [slot, entry].

export const DEFAULT_SLOT = 'default';
const ASIDE = 'aside ';

export const keyOf = (slot: string, entry: string): IDBValidKey =>
  slot === DEFAULT_SLOT ? entry : [slot, entry];

export const slotOf = (key: IDBValidKey): string => (Array.isArray(key) ? String(key[0]) : DEFAULT_SLOT);

const entryOf = (key: IDBValidKey): string => String(Array.isArray(key) ? key[1] : key);

/** Of all keys in their order, those that a slot has set aside, newest first. */
export function asideKeys(keys: IDBValidKey[], slot: string): IDBValidKey[] {
  return keys.filter((key) => slotOf(key) === slot && entryOf(key).startsWith(ASIDE)).reverse();
}

/** The key for the next save that a slot sets aside. */
export function nextAsideKey(keys: IDBValidKey[], slot: string): IDBValidKey {
  const [newest] = asideKeys(keys, slot);
  const number = newest === undefined ? 0 : Number(entryOf(newest).slice(ASIDE.length));
  return keyOf(slot, `${ASIDE}${String(number + 1).padStart(6, '0')}`);
}
