import type { FactValue } from '../api/content';
import type { Rule } from '../timetable/timetable';

/** The values that each fact may have: its first, then both booleans or those that any row names. */
export type Domains = Map<string, FactValue[]>;

/**
 * Values of facts that one NPC's rows cannot tell apart. A fact that is left out does not matter, and an empty list stands
 * for a value that no row names.
 */
export type Case = Map<string, FactValue[]>;

type Condition = Rule['when'];

/** Gathers each fact's values. */
export function domainsOf(facts: Record<string, FactValue>, rules: Rule[]): Domains {
  const domains = new Map(
    Object.entries(facts).map(([name, first]) => [
      name,
      new Set<FactValue>(typeof first === 'boolean' ? [first, !first] : [first]),
    ]),
  );
  for (const { when = [] } of rules) for (const [name, value] of when) domains.get(name)?.add(value);
  return new Map([...domains].map(([name, values]) => [name, [...values]]));
}

/** Every case that these rows can tell apart, that of the first values first; undefined if there are more than `most`. */
export function casesOf(rules: Rule[], domains: Domains, most: number): Case[] | undefined {
  const cases: Case[] = [];
  const split = (decided: Case, live: Condition[]): boolean => {
    const [name] = live.flatMap((when) => when ?? []).find(([fact]) => !decided.has(fact)) ?? [];
    if (name === undefined) return cases.push(decided) <= most;
    const wanted = (when: Condition): FactValue | undefined => when?.find(([fact]) => fact === name)?.[1];
    const domain = domains.get(name) ?? [];
    const named = new Set(live.map(wanted));
    const rest = domain.filter((value) => !named.has(value));
    const choices = domain.filter((value) => named.has(value)).map((value) => [value]);
    if (rest[0] === domain[0]) choices.unshift(rest);
    else if (rest.length > 0 || typeof domain[0] !== 'boolean') choices.push(rest);
    return choices.every((values) =>
      split(
        new Map(decided).set(name, values),
        live.filter((when) => [undefined, values[0]].includes(wanted(when))),
      ),
    );
  };
  return split(
    new Map(),
    rules.map(({ when }) => when),
  )
    ? cases
    : undefined;
}

/** The facts' first values, and those changed only as far as each row asks: what is tried when there are too many cases. */
export function plainCasesOf(rules: Rule[], domains: Domains): Case[] {
  const firsts = rules.flatMap(({ when = [] }) =>
    when.map(([name]) => [name, domains.get(name)?.[0] as FactValue] as const),
  );
  const distinct = new Map(
    [[], ...rules.map(({ when = [] }) => when)].map((when) => [JSON.stringify(when), when]),
  );
  return [...distinct.values()].map(
    (when) => new Map([...firsts, ...when].map(([name, value]) => [name, [value]])),
  );
}

/** Whether the content names a value for each fact of a case. */
export function isNamed(facts: Case): boolean {
  return [...facts.values()].every((values) => values.length > 0);
}
