import { showContents } from '@tickwork/internal';
import { type Source, sourceOf } from '../../content/sources';
import { suggest } from '../../content/suggest';
import { isFactValue, isRecord } from '../../content/values';
import { hint } from '../hint';
import { type Findings, quote } from '../problems';

/** Checks a value, which messages call `label`. */
export type Shape = (value: unknown, label: string, source: Source, findings: Findings) => void;

/** A value that passes `test`. */
export function must(expected: string, test: (value: unknown) => boolean): Shape {
  return (value, label, source, findings) => {
    if (test(value)) return;
    const quoted =
      typeof value === 'string' && value !== '' && test(/^(true|false)$/.test(value) || Number(value));
    findings.error(
      source,
      `${label} must be ${expected}, but is ${showContents(value).slice(0, 60)}.${quoted ? ' Remove the quotes.' : ''}`,
    );
  };
}

export const anything: Shape = () => {};
export const name: Shape = must('a name in quotes', (value) => typeof value === 'string' && value !== '');
export const number: Shape = must('a finite number', Number.isFinite);
export const positive: Shape = must(
  'a number above 0',
  (value) => Number.isFinite(value) && Number(value) > 0,
);
export const count: Shape = must(
  'a whole number from 1',
  (value) => Number.isInteger(value) && Number(value) > 0,
);
export const flag: Shape = must('true or false', (value) => typeof value === 'boolean');
export const fact: Shape = must('a boolean, a finite number or a string', isFactValue);

const list = must('a list in [ ]', Array.isArray);
const object = must('an object in { }', isRecord);

/** A list of one shape. */
export function listOf(item: Shape): Shape {
  return (value, label, source, findings) => {
    list(value, label, source, findings);
    if (!Array.isArray(value)) return;
    for (const [i, each] of value.entries())
      item(each, `${label}[${i}]`, sourceOf(value, String(i)) ?? source, findings);
  };
}

/** An object of one shape by name. */
export function byName(item: Shape): Shape {
  return (value, label, source, findings) => {
    object(value, label, source, findings);
    if (!isRecord(value)) return;
    for (const [key, each] of Object.entries(value))
      item(each, `${label}.${key}`, sourceOf(value, key) ?? source, findings);
  };
}

/** An object with known fields. Any other is taken for the game's own data, unless it looks like a misspelling. What looks
 * like one of `further` is only warned of, since games have long had fields of such names. */
export function fields(
  required: Record<string, Shape>,
  optional: Record<string, Shape> = {},
  further: Record<string, Shape> = {},
): Shape {
  const known = new Map(Object.entries({ ...required, ...optional }));
  return (value, label, source, findings) => {
    const whole = label || 'The content';
    object(value, whole, source, findings);
    if (!isRecord(value)) return;
    const absent = new Set([...known.keys()].filter((key) => !Object.hasOwn(value, key)));
    for (const [key, each] of Object.entries(value)) {
      const at = sourceOf(value, key) ?? source;
      const shape = known.get(key) ?? (Object.hasOwn(further, key) ? further[key] : undefined);
      const meant = shape ? undefined : suggest(key, absent);
      if (shape) shape(each, label ? `${label}.${key}` : key, at, findings);
      else if (meant === undefined)
        findings.warn(
          at,
          `The field ${quote(key)} is not known, and has no effect.${hint(key, Object.keys(further))}`,
        );
      else {
        findings.error(at, `The field ${quote(key)} is not known. Did you mean "${meant}"?`, 'unknown-name');
        absent.delete(meant);
      }
    }
    for (const key of Object.keys(required))
      if (absent.has(key)) findings.error(source, `${whole} needs "${key}".`);
  };
}
