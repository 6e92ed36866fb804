import type { Site } from '../timetable/stage';
import type { Rule } from '../timetable/timetable';
import type { Npc } from '../world/npc';
import type { Case } from './cases';
import type { Span } from './span';
import { INSTANT, type Stay } from './stays';

/** An NPC standing at a place, from its arrival until it leaves. */
export interface Booking {
  actor: Npc;
  rule: Rule | undefined;
  from: number;
  until: number;
  /** The cases of the facts in which it does. */
  cases: Case[];
}

/** One NPC's bookings of one place, over its own span. */
export interface Account {
  span: Span;
  /** By their start. */
  bookings: Map<number, Booking[]>;
}

/** The bookings of the places that have more visitors than room. */
export class Ledger {
  readonly accounts = new Map<Site, Map<Npc, Account>>();

  constructor(actors: Npc[], capacityOf: (site: Site) => number) {
    const visitors = new Map<Site, number>();
    for (const { timetable } of actors) {
      for (const site of new Set([timetable.home, ...timetable.rules.map((rule) => rule.site)]))
        if (site) visitors.set(site, (visitors.get(site) ?? 0) + 1);
    }
    for (const [site, count] of visitors) if (count > capacityOf(site)) this.accounts.set(site, new Map());
  }

  /** Enters the stays of one case. A booking that is the same in several cases is kept once. */
  record(actor: Npc, span: Span, facts: Case, stays: Stay[]): void {
    for (const { site, rule, arrives: from, until } of stays) {
      const accounts = site && this.accounts.get(site);
      if (!accounts || from >= until - INSTANT) continue;
      const account: Account = accounts.get(actor) ?? { span, bookings: new Map() };
      accounts.set(actor, account);
      const starting = account.bookings.get(from) ?? [];
      account.bookings.set(from, starting);
      const same = starting.find((booking) => booking.rule === rule && booking.until === until);
      if (same) same.cases.push(facts);
      else starting.push({ actor, rule, from, until, cases: [facts] });
    }
  }
}

/** An account's bookings that start before the minute `horizon`, with its period repeated as needed. */
export function unroll({ span, bookings }: Account, horizon: number, minutesPerDay: number): Booking[] {
  const [settled, period] = [span.settle * minutesPerDay, span.period * minutesPerDay];
  const all: Booking[] = [];
  for (const booking of [...bookings.values()].flat()) {
    if (booking.from < horizon) all.push(booking);
    const [from, until] = [Math.max(booking.from, settled), Math.min(booking.until, settled + period)];
    for (let shift = period; from < until && from + shift < horizon; shift += period)
      all.push({ ...booking, from: from + shift, until: until + shift });
  }
  return all;
}
