import { show } from '@tickwork/internal';

/** A copy of `data` by way of JSON. It refuses what would not come back the same, or a reloaded game would differ. */
export function readData(what: string, data: unknown): unknown {
  if (data === undefined) return undefined;
  try {
    return JSON.parse(JSON.stringify(data, refuseLossy));
  } catch (cause) {
    throw new TypeError(`${what} must be JSON-safe: ${(cause as Error).message}`, { cause });
  }
}

/** A fresh copy of what {@link readData} gave, several times faster than parsing it again. */
export function copyData(data: unknown): unknown {
  if (typeof data !== 'object' || data === null) return data;
  if (Array.isArray(data)) return data.map(copyData);
  const copy: Record<string, unknown> = { ...data };
  for (const key in copy) {
    const value = copy[key];
    if (typeof value === 'object' && Object.hasOwn(copy, key)) copy[key] = copyData(value);
  }
  return copy;
}

function refuseLossy(this: Record<string, unknown>, key: string, converted: unknown): unknown {
  const value = this[key];
  if (survives(value) && Object.is(value, converted)) return value;
  // An optional field that is undefined reads the same when it is left out.
  if (value === undefined && !Array.isArray(this)) return value;
  const kind =
    typeof value === 'object' || typeof value === 'function' ? `a ${value?.constructor?.name}` : show(value);
  throw new TypeError(
    `${key === '' ? 'it' : `"${key}"`} is ${kind}. Use plain objects, lists, strings and numbers.`,
  );
}

function survives(value: unknown): boolean {
  if (typeof value !== 'object')
    return typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value);
  if (value === null || Array.isArray(value)) return true;
  // A plain object of any realm has at most one prototype above it.
  const prototype = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}
