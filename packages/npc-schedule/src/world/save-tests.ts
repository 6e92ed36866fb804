import { isFactValue, isRecord } from '../content/values';

/** Whether a part of a save is well-formed. */
export type Test = (value: unknown) => boolean;

/** A string. */
export const isString: Test = (value) => typeof value === 'string';
/** A boolean. */
export const isBoolean: Test = (value) => typeof value === 'boolean';
/** That, or null. */
export const orNull =
  (test: Test): Test =>
  (value) =>
    value === null || test(value);
/** That, or left out. */
export const optional =
  (test: Test): Test =>
  (value) =>
    value === undefined || test(value);
/** A list of those. */
export const listOf =
  (test: Test): Test =>
  (value) =>
    Array.isArray(value) && value.every(test);
/** An object whose fields pass their tests. */
export const shaped =
  (fields: Record<string, Test>): Test =>
  (value) =>
    isRecord(value) && Object.entries(fields).every(([name, test]) => test(value[name]));
/** A list of names, each with one of those. */
export const pairsOf = (test: Test): Test =>
  listOf((pair) => Array.isArray(pair) && isString(pair[0]) && test(pair[1]));
/** Facts with their values. */
export const isFacts: Test = pairsOf(isFactValue);
