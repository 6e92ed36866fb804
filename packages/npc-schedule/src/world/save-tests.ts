import { isFactValue, isRecord } from '../content/values';

/** Whether a part of a save is well-formed. */
export type Test = (value: unknown) => boolean;

export const isString: Test = (value) => typeof value === 'string';
export const isBoolean: Test = (value) => typeof value === 'boolean';
export const orNull =
  (test: Test): Test =>
  (value) =>
    value === null || test(value);
export const optional =
  (test: Test): Test =>
  (value) =>
    value === undefined || test(value);
export const listOf =
  (test: Test): Test =>
  (value) =>
    Array.isArray(value) && value.every(test);
export const shaped =
  (fields: Record<string, Test>): Test =>
  (value) =>
    isRecord(value) && Object.entries(fields).every(([name, test]) => test(value[name]));
export const pairsOf = (test: Test): Test =>
  listOf((pair) => Array.isArray(pair) && isString(pair[0]) && test(pair[1]));
export const isFacts: Test = pairsOf(isFactValue);
