// Plays one NPC's timetable through on paper, with the facts held still and all doors open.

import type { Rule } from '../timetable/rule';
import type { Site } from '../timetable/site';
import { Ruling, type Timetable } from '../timetable/timetable';
import type { Npc, Walk } from '../world/npc';

/** A stretch under one row. Times are minutes since the start of the first day. */
export interface Stay {
  /** Undefined at home for want of a row. */
  rule: Rule | undefined;
  /** The day's plan, when it began. */
  plan: string | undefined;
  /** Undefined for `go: 'offstage'`. Of a choice, the first. */
  site: Site | undefined;
  from: number;
  until: number;
  /** The time that the row states, on the day that it started. */
  stated: number;
  /** Where the NPC sets out from; undefined if that is somewhere along a walk that was cut short. */
  origin: Site | undefined;
  walk: Walk;
  /** Infinity if there is no way, and `from` if the origin is unknown. */
  arrives: number;
}

/** Less than a clock's tick, and more than the error of a sum of lengths. */
export const INSTANT = 1e-6;

/**
 * The stays that begin in `[start, end)`, for an NPC that is in place at `start`.
 *
 * @param limit - The last stay is followed no further than this.
 * @param forced - The rows to play, whichever plan would be chosen. A plan's day is taken to start from home.
 */
export function staysOf(npc: Npc, start: number, end: number, limit: number, forced?: Timetable): Stay[] {
  const { agenda } = npc;
  const stays: Stay[] = [];
  const ruling = new Ruling();
  /** Where the NPC last stood. */
  let spot = forced?.plan === undefined ? undefined : agenda.home;

  for (let minute = start; minute < limit; minute = ruling.next) {
    const timetable = forced ?? agenda.timetableAt(minute);
    const { rule, stated, next } = agenda.lookUp(minute, ruling, timetable);
    const last = stays.at(-1);
    if (last && last.rule === rule) {
      last.until = next;
      continue;
    }
    if (minute >= end) break;
    const site = rule ? rule.site : agenda.home;
    const stay: Stay = {
      rule,
      plan: timetable.plan,
      site,
      from: minute,
      until: next,
      stated,
      origin: undefined,
      walk: 0,
      arrives: minute,
    };
    stays.push(stay);

    if (!last && !spot) {
      spot = site ?? agenda.home;
    } else if (last && site && site === last.site) {
      Object.assign(stay, { origin: last.origin, walk: last.walk, arrives: Math.max(minute, last.arrives) });
    } else {
      if (last?.site && last.arrives !== Infinity)
        spot = last.arrives <= minute + INSTANT ? last.site : undefined;
      stay.origin = spot;
      if (spot && site) stay.walk = npc.walkBetween(spot, site);
      stay.arrives = typeof stay.walk === 'number' ? minute + stay.walk : Infinity;
    }
  }
  return stays;
}
