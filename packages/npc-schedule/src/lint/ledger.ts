import type { Formula } from '../timetable/conditions';
import type { Rule } from '../timetable/rule';
import type { Site } from '../timetable/site';
import type { Npc } from '../world/npc';
import type { Span } from './span';
import { INSTANT, type Stay } from './stays';

/** An NPC standing at a place, from its arrival until it leaves. */
export interface Booking {
  actor: Npc;
  rule: Rule | undefined;
  plan: string | undefined;
  from: number;
  until: number;
  /** It does so when any of these holds. */
  conditions: Formula[];
}

/** One NPC's bookings of one place, over its own span. */
export interface Account {
  span: Span;
  /** By their start. */
  bookings: Map<number, Booking[]>;
}

/** A place, or the places of a choice, with the bookings that have nowhere else to go. */
export interface Pool {
  places: readonly Site[];
  capacity: number;
  accounts: Map<Npc, Account>;
}

/** The bookings of the pools that have more visitors than room. */
export class Ledger {
  readonly pools: Pool[];
  /** The pools that hold each place. */
  readonly #poolsAt = new Map<Site, Pool[]>();

  constructor(actors: Npc[]) {
    const visitors = new Map<Site, Set<Npc>>();
    const groups = new Map<string, readonly Site[]>();
    for (const actor of actors) {
      const { home, rules, errands = [] } = actor.agenda;
      const goals = [...rules, ...errands.map(({ rule }) => rule)].map(
        ({ site, extras }) => extras?.choices ?? (site ? [site] : []),
      );
      for (const places of [[home], ...goals]) {
        groups.set(JSON.stringify(places.map(({ name }) => name).sort()), [...new Set(places)]);
        for (const place of places) visitors.set(place, (visitors.get(place) ?? new Set<Npc>()).add(actor));
      }
    }
    this.pools = [...groups.values()]
      .map(
        (places): Pool => ({
          places,
          capacity: places.reduce((sum, { capacity }) => sum + Math.floor(capacity), 0),
          accounts: new Map(),
        }),
      )
      .filter(
        ({ places, capacity }) =>
          new Set(places.flatMap((place) => [...(visitors.get(place) ?? [])])).size > capacity,
      );
    for (const pool of this.pools)
      for (const place of pool.places) this.#poolsAt.set(place, [...(this.#poolsAt.get(place) ?? []), pool]);
  }

  /** Enters the stays of one case. A booking that is the same in several cases is kept once. */
  record(actor: Npc, span: Span, condition: Formula, stays: Stay[]): void {
    for (const { site, rule, plan, arrives: from, until } of stays) {
      if (!site || from >= until - INSTANT) continue;
      const { choices = [site], errand } = rule?.extras ?? {};
      // A festival is meant to draw a crowd, so it counts only where the content has said how many fit.
      if (errand !== undefined && choices.every(({ capacity }) => capacity === 1)) continue;
      for (const { places, accounts } of this.#poolsAt.get(site) ?? []) {
        if (!choices.every((place) => places.includes(place))) continue;
        const account: Account = accounts.get(actor) ?? { span, bookings: new Map() };
        accounts.set(actor, account);
        const starting = account.bookings.get(from) ?? [];
        account.bookings.set(from, starting);
        const same = starting.find((booking) => booking.rule === rule && booking.until === until);
        if (same) same.conditions.push(condition);
        else starting.push({ actor, rule, plan, from, until, conditions: [condition] });
      }
    }
  }
}

/** An account's bookings that start before the minute `horizon`, with its period repeated as needed. */
export function unroll({ span, bookings }: Account, horizon: number, minutesPerDay: number): Booking[] {
  const [settled, period] = [span.settle * minutesPerDay, span.period * minutesPerDay];
  const all: Booking[] = [];
  for (const booking of [...bookings.values()].flat()) {
    if (booking.from < horizon) all.push(booking);
    // A plan's bookings end with their day, so they repeat whole.
    const isWhole = booking.actor.agenda.plans !== undefined;
    if (isWhole && !(booking.from >= settled && booking.from < settled + period)) continue;
    const [from, until] = isWhole
      ? [booking.from, booking.until]
      : [Math.max(booking.from, settled), Math.min(booking.until, settled + period)];
    for (let shift = period; from < until && from + shift < horizon; shift += period)
      all.push({ ...booking, from: from + shift, until: until + shift });
  }
  return all;
}
