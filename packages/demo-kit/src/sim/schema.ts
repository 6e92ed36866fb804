import * as v from 'valibot';
import type { GroundPoint } from './ground';

/** A number that is neither NaN nor infinite. */
export const finiteNumber: v.GenericSchema<number> = v.pipe(v.number(), v.finite());

/** A {@link GroundPoint}. */
export const groundPoint: v.GenericSchema<GroundPoint> = v.object({ x: finiteNumber, z: finiteNumber });

/** A number from `least` to `most`. It turns -0 into 0, as JSON does. */
export function between(least: number, most: number): v.GenericSchema<number> {
  return v.pipe(
    finiteNumber,
    v.minValue(least),
    v.maxValue(most),
    v.transform((value) => value + 0),
  );
}

/** A whole number from 0 to `most`. */
export function count(most: number = Number.MAX_SAFE_INTEGER): v.GenericSchema<number> {
  return v.pipe(between(0, most), v.integer());
}

/** Refuses a saved game unless something holds that no schema can say. */
export function demand(holds: unknown, where: string, problem: string): asserts holds {
  if (!holds) throw new RangeError(`The saved game cannot be read at "${where}". ${problem}.`);
}

/**
 * Returns a checked copy of `data`, such as a save or a step's input.
 *
 * @throws An error that starts with `what` and names the first bad field.
 */
export function parseOrThrow<T>(what: string, schema: v.GenericSchema<unknown, T>, data: unknown): T {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const path = v.getDotPath(issue);
  throw new TypeError(`${what} cannot be read${path ? ` at "${path}"` : ''}. ${issue.message}.`);
}
