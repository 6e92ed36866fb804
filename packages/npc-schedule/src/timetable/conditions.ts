// A `when` as a formula, which the world evaluates and the lint solves.
import { show } from '@tickwork/internal';
import type { FactValue } from '../api/content';
import { isRecord } from '../content/values';

/** The comparisons of numbers. */
export const BOUNDS = ['atLeast', 'atMost', 'above', 'below'] as const;

/** A test of one fact. */
export type Test =
  | { readonly op: 'oneOf'; readonly fact: string; readonly values: readonly FactValue[] }
  | { readonly op: (typeof BOUNDS)[number]; readonly fact: string; readonly bound: number };

/** A condition. */
export type Formula =
  boolean | Test | { readonly op: 'all' | 'any' | 'none'; readonly parts: readonly Formula[] };

/** Whoever knows the facts' values. */
export interface FactSource {
  fact(name: string): FactValue | undefined;
}

/** Whether a field of a `when` combines conditions. Facts of these names can still be asked for a value. */
export function isCombination(name: string, value: unknown): boolean {
  return name === 'not' ? isRecord(value) : (name === 'anyOf' || name === 'allOf') && Array.isArray(value);
}

/** Joins formulas, leaving out what is settled. */
export function join(op: 'all' | 'any' | 'none', formulas: readonly Formula[]): Formula {
  const decisive = op !== 'all';
  if (formulas.includes(decisive)) return op === 'any';
  const parts = formulas.filter((part) => part !== !decisive);
  if (parts.length === 0) return op !== 'any';
  return parts.length === 1 && op !== 'none' ? parts[0] : { op, parts };
}

/** Compiles a checked `when`. */
export function formulaOf(when: object | undefined): Formula {
  if (when === undefined) return true;
  return join(
    'all',
    Object.entries(when).map(([name, value]) => {
      if (!isCombination(name, value)) return testOf(name, value);
      return join(name === 'not' ? 'none' : name === 'anyOf' ? 'any' : 'all', [value].flat().map(formulaOf));
    }),
  );
}

function testOf(fact: string, test: unknown): Formula {
  if (!isRecord(test)) return { op: 'oneOf', fact, values: [test as FactValue] };
  return join(
    'all',
    Object.entries(test).map(([op, operand]): Formula => {
      if (op === 'not') return join('none', [testOf(fact, operand)]);
      if (op === 'oneOf') return { op, fact, values: operand as FactValue[] };
      return { op: op as (typeof BOUNDS)[number], fact, bound: operand as number };
    }),
  );
}

/** Whether a value passes a test. */
export function passes(test: Test, value: FactValue | undefined): boolean {
  if (test.op === 'oneOf') return test.values.includes(value as FactValue);
  const excess = Number(value) - test.bound;
  return test.op === 'atLeast'
    ? excess >= 0
    : test.op === 'atMost'
      ? excess <= 0
      : test.op === 'above'
        ? excess > 0
        : excess < 0;
}

/** Whether a formula holds. */
export function holds(formula: Formula, facts: FactSource): boolean {
  if (typeof formula === 'boolean') return formula;
  if ('fact' in formula) return passes(formula, facts.fact(formula.fact));
  for (const part of formula.parts)
    if (holds(part, facts) === (formula.op !== 'all')) return formula.op === 'any';
  return formula.op !== 'any';
}

/** The tests in a formula. */
export function testsIn(formula: Formula): Test[] {
  if (typeof formula === 'boolean') return [];
  return 'fact' in formula ? [formula] : formula.parts.flatMap(testsIn);
}

const BOUND_WORDS = { atLeast: 'at least', atMost: 'at most', above: 'above', below: 'below' };

/** What a formula needs, such as `rain to be true`. */
export function inWords(formula: Formula, verb = 'to be'): string {
  if (typeof formula === 'boolean') return formula ? 'nothing' : 'the impossible';
  if ('bound' in formula) return `${formula.fact} ${verb} ${BOUND_WORDS[formula.op]} ${formula.bound}`;
  if ('values' in formula)
    return `${formula.fact} ${verb} ${formula.values.map((value) => show(value)).join(' or ') || 'nothing'}`;
  const { op, parts } = formula;
  const words = parts.map((part) => {
    if (typeof part === 'object' && 'parts' in part)
      return `${op === 'none' ? 'not ' : ''}(${inWords(part)})`;
    return inWords(part, op === 'none' ? 'not to be' : verb);
  });
  return words.join(op === 'any' ? ' or ' : ' and ');
}

/** Says which part of a formula fails. */
export function explainUnmet(formula: Formula, facts: FactSource): string {
  const isList = typeof formula === 'object' && formula.op === 'all';
  return `It needs ${inWords((isList ? formula.parts.find((part) => !holds(part, facts)) : undefined) ?? formula)}.`;
}
