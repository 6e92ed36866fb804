import type { Calendar } from '@tickwork/time-tracker';
import { type Formula, holds, join } from '../timetable/conditions';
import type { Npc } from '../world/npc';
import type { Case, Domains } from './cases';
import { type Booking, type Pool, unroll } from './ledger';
import { type LintProblem, pointAtRule } from './problem';
import { Solver } from './solver';
import { commonPeriod, MOST_DAYS } from './span';
import { caseInWords, dayInWords, rowInWords } from './words';

/** Bookings that overlap under one case of the facts. */
interface Clash {
  guests: Booking[];
  facts: Case;
}

const MOST_REPORTS = 20;
const MOST_PAIRS = 64;

/** Sweeps one pool's bookings in order of time, and reports each row whose arrival overfills it. */
export function checkCrowding(pool: Pool, calendar: Calendar, domains: Domains): LintProblem[] {
  const { capacity, places } = pool;
  const accounts = [...pool.accounts.values()];
  const name = places.map((place) => `"${place.name}"`).join(' or ');
  const settle = accounts.reduce((days, { span }) => Math.max(days, span.settle), 0);
  const period = accounts.reduce((days, { span }) => commonPeriod(days, span.period), 1);
  const horizon = Math.min(settle + period, MOST_DAYS) * calendar.minutesPerDay;
  const arrivals = accounts
    .flatMap((account) => unroll(account, horizon, calendar.minutesPerDay))
    .sort((a, b) => a.from - b.from);
  const departures = [...arrivals].sort((a, b) => a.until - b.until);

  const problems: LintProblem[] = [];
  const reported = new Set<unknown>();
  const present = new Map<Npc, Set<Booking>>();
  const search = new ClashSearch(capacity, domains);
  let gone = 0;
  for (const arrival of arrivals) {
    for (; departures[gone].until <= arrival.from; gone++) {
      const own = present.get(departures[gone].actor);
      own?.delete(departures[gone]);
      if (own?.size === 0) present.delete(departures[gone].actor);
    }
    const { actor, rule, plan } = arrival;
    present.set(actor, (present.get(actor) ?? new Set<Booking>()).add(arrival));
    if (present.size <= capacity || reported.has(rule ?? actor)) continue;

    const others = [...present].filter(([other]) => other !== actor).map(([, bookings]) => [...bookings]);
    const clash = search.find(arrival, others);
    if (clash) {
      reported.add(rule ?? actor);
      const message = `${name} has room for ${capacity}, but ${describe(clash, arrival, calendar, domains)}.`;
      problems.push({
        kind: 'double-booked',
        message,
        ...pointAtRule(actor, rule, plan, 'go'),
      });
    }
    if (problems.length === MOST_REPORTS || search.solver.gaveUp) break;
  }
  const cutShort = problems.length === MOST_REPORTS || search.solver.gaveUp || settle + period > MOST_DAYS;
  if (cutShort)
    problems.push({ kind: 'incomplete', message: `${name} has too many bookings to check them all.` });
  return problems;
}

function describe(
  { guests, facts }: Clash,
  { actor, from }: Booking,
  calendar: Calendar,
  domains: Domains,
): string {
  const names = guests
    .slice(0, 5)
    .map(({ actor: { id }, rule, plan }) => `${id} (${rule ? rowInWords(rule, plan) : 'at home'})`);
  if (guests.length > names.length) names.push(`${guests.length - names.length} more`);
  const occasion = `at ${calendar.formatTime(from)} on ${dayInWords(calendar, from)}${caseInWords(facts, domains)}`;
  return `${actor.id} is there with ${names.join(', ')} ${occasion}`;
}

/** Looks for values of the facts under which too many bookings hold at once. */
class ClashSearch {
  readonly solver: Solver;
  readonly #capacity: number;
  readonly #domains: Domains;
  /** The same conditions meet day after day. */
  readonly #compatible = new Map<Formula, Map<Formula, boolean>>();

  constructor(capacity: number, domains: Domains) {
    this.solver = new Solver(domains);
    this.#capacity = capacity;
    this.#domains = domains;
  }

  /** @param others - Each other NPC's bookings at that moment. */
  find(arrival: Booking, others: Booking[][]): Clash | undefined {
    const rivals = others
      .map((bookings) => bookings.filter((booking) => this.#canMeet(arrival, booking)))
      .filter(({ length }) => length > 0);
    if (rivals.length < this.#capacity) return undefined;
    const whenAny = (bookings: Booking[]): Formula =>
      join(
        'any',
        bookings.flatMap(({ conditions }) => conditions),
      );
    const facts = this.solver.solve(whenAny([arrival]), rivals.map(whenAny), this.#capacity);
    if (!facts) return undefined;
    const values = { fact: (name: string) => (facts.get(name) ?? this.#domains.get(name))?.[0] };
    return {
      guests: rivals.flatMap(
        (bookings) => bookings.find((booking) => holds(whenAny([booking]), values)) ?? [],
      ),
      facts,
    };
  }

  #canMeet(a: Booking, b: Booking): boolean {
    // Long lists are quicker to solve as a whole than pair by pair.
    if (a.conditions.length * b.conditions.length > MOST_PAIRS) return true;
    return a.conditions.some((first) => {
      const known = this.#compatible.get(first) ?? new Map<Formula, boolean>();
      this.#compatible.set(first, known);
      return b.conditions.some((second) => {
        if (!known.has(second))
          known.set(second, this.solver.solve(join('all', [first, second])) !== undefined);
        return known.get(second);
      });
    });
  }
}
