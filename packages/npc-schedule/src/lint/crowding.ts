import type { Calendar } from '@tickwork/time-tracker';
import type { Site } from '../timetable/stage';
import type { Npc } from '../world/npc';
import type { Case, Domains } from './cases';
import { type Account, type Booking, unroll } from './ledger';
import { type LintProblem, pointAt } from './problem';
import { commonPeriod, MOST_DAYS } from './span';
import { caseInWords, dayInWords, rowInWords } from './words';

/** Bookings that overlap under one case of the facts. */
interface Clash {
  guests: Booking[];
  facts: Case;
}

const MOST_REPORTS = 20;
const MOST_STEPS = 20_000_000;

/** Sweeps one place's bookings in order of time, and reports each row whose arrival overfills it. */
export function checkCrowding(
  site: Site,
  capacity: number,
  accounts: Account[],
  calendar: Calendar,
  domains: Domains,
): LintProblem[] {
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
    const { actor, rule } = arrival;
    present.set(actor, (present.get(actor) ?? new Set<Booking>()).add(arrival));
    if (present.size <= capacity || reported.has(rule ?? actor)) continue;

    const others = [...present].filter(([other]) => other !== actor).map(([, bookings]) => [...bookings]);
    const clash = search.find(arrival, others);
    if (clash) {
      reported.add(rule ?? actor);
      const message = `"${site.name}" has room for ${capacity}, but ${describe(clash, arrival, calendar, domains)}.`;
      problems.push({
        kind: 'double-booked',
        message,
        ...pointAt(actor.id, actor.definition, rule?.index, rule ? 'go' : 'home'),
      });
    }
    if (problems.length === MOST_REPORTS || search.steps > MOST_STEPS) break;
  }
  const cutShort =
    problems.length === MOST_REPORTS || search.steps > MOST_STEPS || settle + period > MOST_DAYS;
  if (cutShort)
    problems.push({ kind: 'incomplete', message: `"${site.name}" has too many bookings to check them all.` });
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
    .map(({ actor: { id }, rule }) => `${id} (${rule ? rowInWords(rule.row, rule.index) : 'at home'})`);
  if (guests.length > names.length) names.push(`${guests.length - names.length} more`);
  const occasion = `at ${calendar.formatTime(from)} on ${dayInWords(calendar, from)}${caseInWords(facts, domains)}`;
  return `${actor.id} is there with ${names.join(', ')} ${occasion}`;
}

/** Looks for values of the facts under which too many bookings hold at once, deciding one fact at a time. */
class ClashSearch {
  steps = 0;
  readonly #capacity: number;
  readonly #domains: Domains;

  constructor(capacity: number, domains: Domains) {
    this.#capacity = capacity;
    this.#domains = domains;
  }

  /** @param others - Each other NPC's bookings at that moment. */
  find(arrival: Booking, others: Booking[][], facts: Case = new Map()): Clash | undefined {
    const own = this.#narrow([arrival], facts);
    const rest =
      own.length === 0
        ? []
        : others.map((bookings) => this.#narrow(bookings, facts)).filter(({ length }) => length > 0);
    if (rest.length + 1 <= this.#capacity || this.steps > MOST_STEPS) return undefined;

    const name = [own, ...rest]
      .flatMap(([{ cases }]) => [...cases[0].keys()])
      .find((fact) => !facts.has(fact));
    if (name === undefined) return { guests: rest.map(([booking]) => booking), facts };
    for (const value of this.#domains.get(name) ?? []) {
      const clash = this.find(own[0], rest, new Map(facts).set(name, [value]));
      if (clash) return clash;
    }
    return undefined;
  }

  /** The bookings, with only the cases that agree with the facts decided so far. */
  #narrow(bookings: Booking[], facts: Case): Booking[] {
    const agrees = (each: Case): boolean => {
      for (const [name, [value]] of facts) if (each.get(name)?.includes(value) === false) return false;
      return true;
    };
    return bookings.flatMap((booking) => {
      this.steps += booking.cases.length;
      const cases = booking.cases.filter(agrees);
      return cases.length === 0 ? [] : { ...booking, cases };
    });
  }
}
