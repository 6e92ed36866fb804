import * as v from 'valibot';
import type { GroundPoint } from './ground';

/** A number that is neither NaN nor infinite. */
export const finiteNumber: v.GenericSchema<number> = v.pipe(v.number(), v.finite());

/** A {@link GroundPoint}. */
export const groundPoint: v.GenericSchema<GroundPoint> = v.object({ x: finiteNumber, z: finiteNumber });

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
