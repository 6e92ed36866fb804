import {
  checkFunction,
  checkOptions,
  isPlainObject,
  mustBe,
  type Path,
  setField,
  showContents,
} from '@tickwork/internal';
import type { DataPartOptions, Part, Schema, SchemaResult } from './api';
import { isKey } from './holder';
import { PartError } from './save-error';

function validate(schema: Schema | undefined, data: unknown): unknown {
  if (!schema) return data;
  const result = schema['~standard'].validate(data);
  if (result instanceof Promise) {
    result.catch(() => {});
    throw new PartError('Its schema is async, or has thrown. Saving and loading need an answer at once.');
  }
  const { issues, value } = result as SchemaResult;
  if (!issues) return value;
  const keys = Array.from(issues[0]?.path ?? [], (step) => (typeof step === 'object' ? step.key : step));
  const path = keys.map((key) => (typeof key === 'number' ? key : String(key)));
  throw new PartError(issues[0]?.message ?? 'Its schema refused it', path);
}

/** The first place at which a schema's output lacks what went in, or has another type. */
function findLost(data: unknown, output: unknown): Path | undefined {
  if (data === output || data === undefined || data === null) return undefined;
  if (typeof data !== typeof output || output === null) return [];
  if (typeof data !== 'object') return undefined;
  for (const key of Array.isArray(data) ? data.keys() : Object.keys(data)) {
    const lost = findLost((data as Record<string, unknown>)[key], (output as Record<string, unknown>)[key]);
    if (lost) return [key, ...lost];
  }
  return undefined;
}

function fillList(list: unknown[], saved: unknown): void {
  if (!Array.isArray(saved)) throw new PartError(`It must be a list, but is ${showContents(saved, 1)}.`);
  list.length = 0;
  for (const item of saved) list.push(item);
}

/** Without a schema, a field that the new game has and the save lacks is taken to have been removed or undefined. */
function fillObject(
  target: Record<string, unknown>,
  saved: unknown,
  only: readonly string[] | undefined,
): void {
  if (!isPlainObject(saved)) throw new PartError(`It must be an object, but is ${showContents(saved, 1)}.`);
  const fields = Object.getOwnPropertyDescriptors(target);
  // Fields are made anew, so that they come in the saved order. One that a getter works out is left to that.
  for (const key of only ? [] : Object.keys(target)) if (!fields[key].get) delete target[key];
  for (const key of only ?? Object.keys(saved)) {
    const isWorkedOut = Object.hasOwn(fields, key) && fields[key].get && !fields[key].set;
    if (!isWorkedOut) setField(target, key, Object.hasOwn(saved, key) ? saved[key] : undefined);
  }
}

/**
 * A part for an object or an array of the game's own plain data. It is restored in place, so references to it stay good; what is
 * inside it is replaced.
 *
 * @example
 * {@includeCode ../examples/parts.ts}
 */
export function dataPart<Data extends object>(data: Data, options: DataPartOptions<Data> = {}): Part {
  if (typeof data !== 'object' || data === null)
    throw mustBe(
      "dataPart's data",
      "an object or an array (for one field, give its owner and { only: ['field'] })",
      data,
    );
  if ('~standard' in Object(options)) throw new TypeError('Give dataPart its schema as { schema }.');
  const { schema, only } = checkOptions(options);
  if (schema !== undefined)
    checkFunction("A Standard Schema's ~standard.validate", schema?.['~standard']?.validate);
  if (only !== undefined && !(Array.isArray(only) && only.every(isKey)))
    throw mustBe('only', 'a list of fields', only);
  const fields = data as Record<string, unknown>;
  return {
    save(): unknown {
      const saved = only ? Object.fromEntries(only.map((key) => [key, fields[key]])) : data;
      const lost = findLost(saved, validate(schema, saved));
      if (lost)
        throw new PartError('Its schema drops it or changes its type, so it would not come back.', lost);
      return saved;
    },
    restore(saved: unknown): void {
      const checked = validate(schema, saved);
      // What `save` gave is the data itself, which would be emptied before it was read.
      if (checked === data) return;
      if (Array.isArray(data) && !only) fillList(data, checked);
      else fillObject(fields, checked, only);
    },
  };
}
