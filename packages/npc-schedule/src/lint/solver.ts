// Finds values of the facts under which conditions hold, by deciding one fact at a time (Davis, Logemann and Loveland, 1962).
import type { FactValue } from '../api/content';
import { type Formula, join, passes, testsIn } from '../timetable/conditions';
import type { Case, Domains } from './cases';

/** The most decisions for one question or one place. */
const MOST_STEPS = 2_000_000;

/** Equals no value that a condition could ask for. */
export const UNNAMED = Number.NaN;

/** What is left of a formula once a fact has a value. */
export function assume(formula: Formula, fact: string, value: FactValue): Formula {
  if (typeof formula === 'boolean') return formula;
  if ('fact' in formula) return formula.fact === fact ? passes(formula, value) : formula;
  return join(
    formula.op,
    formula.parts.map((part) => assume(part, fact, value)),
  );
}

/** A fact whose test must pass, or must fail, for a formula to come out as `wanted`. Deciding it first leaves the fewest branches. */
function forcedFact(formula: Formula, wanted: boolean): string | undefined {
  if (typeof formula === 'boolean') return undefined;
  if ('fact' in formula) return formula.fact;
  if (formula.parts.length > 1 && wanted === (formula.op === 'any')) return undefined;
  for (const part of formula.parts) {
    const fact = forcedFact(part, formula.op === 'none' ? !wanted : wanted);
    if (fact !== undefined) return fact;
  }
  return undefined;
}

/** Answers questions until its steps run out, and from then on finds nothing. */
export class Solver {
  readonly #domains: Domains;
  readonly #triesUnnamed: boolean;
  #steps = 0;

  /** @param triesUnnamed - Whether a number or a string may also be one that the content does not name. */
  constructor(domains: Domains, triesUnnamed = false) {
    this.#domains = domains;
    this.#triesUnnamed = triesUnnamed;
  }

  get gaveUp(): boolean {
    return this.#steps > MOST_STEPS;
  }

  /** Values under which `required` holds, and at least `count` of `others`. */
  solve(required: Formula, others: Formula[] = [], count = 0, facts: Case = new Map()): Case | undefined {
    const live = others.filter((other) => other !== false);
    this.#steps += 1 + live.length;
    if (required === false || live.length < count || this.gaveUp) return undefined;
    const open = live.filter((other) => other !== true);
    if (required === true && live.length - open.length >= count) return facts;

    const whole = join('all', [required, ...(live.length === count || required === true ? open : [])]);
    const fact = forcedFact(whole, true) ?? testsIn(whole)[0].fact;
    const named = this.#domains.get(fact) ?? [];
    for (const value of this.#triesUnnamed && typeof named[0] !== 'boolean' ? [...named, UNNAMED] : named) {
      const rest = live.map((other) => assume(other, fact, value));
      const found = this.solve(assume(required, fact, value), rest, count, new Map(facts).set(fact, [value]));
      if (found) return found;
    }
    return undefined;
  }
}
