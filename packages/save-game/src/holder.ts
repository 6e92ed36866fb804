import { mustBe } from '@tickwork/internal';

/** Whether a value can name a field of a save. */
export const isKey = (key: unknown): boolean => typeof key === 'string' || typeof key === 'number';

/** Returns the object in one of whose fields a part lives. `whose` starts the messages. */
export function checkHolder<Value>(
  whose: string,
  holder: object,
  key: string,
): Record<string, Value | undefined> {
  if (typeof holder !== 'object' || holder === null) throw mustBe(`${whose} holder`, 'an object', holder);
  if (!isKey(key)) throw mustBe(`${whose} key`, "the name of its holder's field", key);
  return holder as Record<string, Value | undefined>;
}
