import type { FactValue } from '../api/content';
import { type Formula, join, type Test, testsIn } from '../timetable/conditions';
import type { Npc } from '../world/npc';
import { assume, Solver, UNNAMED } from './solver';

/** The values that each fact may have: its first, then both booleans or those that any row names. */
export type Domains = Map<string, FactValue[]>;

/**
 * Values of facts that one NPC's rows cannot tell apart. A fact that is left out does not matter, and an empty list stands
 * for a value that no row names.
 */
export type Case = Map<string, FactValue[]>;

/** Stands between an NPC's name and that of a fact of its own. */
export const OF = '\0';

/** A formula in which an NPC's own facts are told from everyone else's. */
export function asSeenBy(npc: Npc, formula: Formula): Formula {
  const { ownFacts } = npc.agenda;
  if (typeof formula === 'boolean' || !ownFacts) return formula;
  if ('parts' in formula) return { ...formula, parts: formula.parts.map((part) => asSeenBy(npc, part)) };
  return ownFacts.has(formula.fact) ? { ...formula, fact: npc.id + OF + formula.fact } : formula;
}

/** Gathers each fact's values. */
export function domainsOf(facts: Record<string, FactValue>, npcs: Npc[]): Domains {
  const firsts = new Map(Object.entries(facts));
  const tests = new Map<string, Test[]>();
  for (const npc of npcs) {
    for (const [name, value] of npc.agenda.ownFacts ?? []) firsts.set(npc.id + OF + name, value);
    for (const test of npc.agenda.conditions.flatMap((when) => testsIn(asSeenBy(npc, when))))
      if (!tests.get(test.fact)?.push(test)) tests.set(test.fact, [test]);
  }
  return new Map([...firsts].map(([name, first]) => [name, valuesOf(first, tests.get(name) ?? [])]));
}

function valuesOf(first: FactValue, tests: Test[]): FactValue[] {
  if (typeof first === 'boolean') return [first, !first];
  const named = [
    ...new Set([first, ...tests.flatMap((test) => ('values' in test ? test.values : test.bound))]),
  ];
  const uses = (op: Test['op']): boolean => tests.some((test) => test.op === op);
  if (!tests.some((test) => 'bound' in test)) return named;
  // A number on each side of every bound. A fact that is only compared with whole numbers, or none below 0, is taken to be such.
  const sorted = (named as number[]).slice().sort((a, b) => a - b);
  const isWhole = sorted.every(Number.isInteger) && !(uses('above') && uses('below'));
  const between = sorted.slice(1).map((next, i) => (isWhole ? sorted[i] + 1 : (sorted[i] + next) / 2));
  const lower =
    sorted[0] === 0 && !tests.some((test) => test.op === 'below' && test.bound === 0) ? [] : [sorted[0] - 1];
  return [...new Set([...named, ...between, ...lower, sorted[sorted.length - 1] + 1])];
}

/** Every case that these conditions can tell apart, that of the first values first; undefined if there are more than `most`. */
export function casesOf(conditions: Formula[], domains: Domains, most: number): Case[] | undefined {
  const cases: Case[] = [];
  const split = (decided: Case, formulas: Formula[]): boolean => {
    const live = formulas.filter((formula) => typeof formula !== 'boolean');
    if (live.length === 0) return cases.push(decided) <= most;
    const [{ fact }] = testsIn(live[0]);
    const domain = domains.get(fact) ?? [];
    // Values that leave the same to be decided are alike.
    const groups = new Map<string, { values: FactValue[]; rest: Formula[] }>();
    for (const value of typeof domain[0] === 'boolean' ? domain : [...domain, UNNAMED]) {
      const rest = live.map((formula) => assume(formula, fact, value));
      const key = JSON.stringify(rest);
      const group = groups.get(key) ?? { values: [], rest };
      groups.set(key, group);
      if (!Number.isNaN(value)) group.values.push(value);
    }
    return [...groups.values()].every(({ values, rest }) => split(new Map(decided).set(fact, values), rest));
  };
  return split(new Map(), conditions) ? cases : undefined;
}

/** The facts' first values, and those changed only as far as each condition asks: what is tried when there are too many cases. */
export function plainCasesOf(conditions: Formula[], domains: Domains): Case[] {
  const firsts = conditions
    .flatMap(testsIn)
    .map(({ fact }): [string, FactValue[]] => [fact, domains.get(fact)?.slice(0, 1) ?? []]);
  const distinct = new Map([true, ...conditions].map((when) => [JSON.stringify(when), when]));
  return [...distinct.values()].map(
    (when) => new Map([...firsts, ...(new Solver(domains).solve(when) ?? [])]),
  );
}

/** The formula that holds in a case. */
export function formulaOfCase(facts: Case): Formula {
  return join(
    'all',
    [...facts].map(([fact, values]) => ({ op: 'oneOf', fact, values })),
  );
}

/** Whether the content names a value for each fact of a case. */
export function isNamed(facts: Case): boolean {
  return [...facts.values()].every((values) => values.length > 0);
}
