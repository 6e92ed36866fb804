// Which row is in force. All times here are whole minutes since the start of the first day, before which no row applies.
import type { PlanRow } from '../api/plans';
import { type FactSource, holds } from './conditions';
import { compileRow, type Rule } from './rule';
import type { Site } from './site';
import type { Stage } from './stage';

/** What a timetable needs to know of its NPC. */
export interface Owner extends FactSource {
  readonly home: Site;
  /** The walk between two places with all doors open; 0 if there is none. */
  minutesBetween(from: Site, to: Site): number;
}

/** The outcome of a lookup. Callers reuse one. */
export class Ruling {
  /** Undefined when no row is in force. */
  rule: Rule | undefined;
  /** When it started, and the time that it states. */
  start = 0;
  stated = 0;
  /** Nothing changes before this, unless the facts do. */
  next = 0;
}

/** One NPC's schedule, or the rows of one of its plans. */
export class Timetable {
  readonly rules: Rule[];
  /** The plan's name. A plan's rows hold only within their own day. */
  readonly plan: string | undefined;
  readonly #stage: Stage;
  readonly #owner: Owner;
  #epoch = -1;

  constructor(stage: Stage, owner: Owner, rows: readonly PlanRow[], plan?: string) {
    this.#stage = stage;
    this.#owner = owner;
    this.plan = plan;
    const context = { home: owner.home, dayStarts: plan === undefined ? 0 : stage.dayStarts };
    this.rules = rows.map((row, index) => compileRow(row, index, stage, context));
  }

  /** The day, from 0, that the rows take a minute to be in. */
  dayOf(minute: number): number {
    return this.plan === undefined
      ? Math.floor(minute / this.#stage.calendar.minutesPerDay)
      : this.#stage.planDayOf(minute);
  }

  /**
   * Finds the row in force. The candidates are the open windows and the latest row without an end. Of those the highest
   * priority wins, then the later start, then the later row.
   *
   * @param asStated - Lets `by` rows start at their stated time.
   */
  lookUp(minute: number, out: Ruling, asStated = false): Ruling {
    const { minutesPerDay } = this.#stage.calendar;
    const today = this.dayOf(minute);
    const isPlan = this.plan !== undefined;
    const firstDay = isPlan ? Math.max(today, 0) : 0;
    let base: Rule | undefined;
    let baseStart = -Infinity;
    let baseDay = 0;
    out.rule = undefined;
    out.next = (today + 1) * minutesPerDay + (isPlan ? this.#stage.dayStarts : 0);
    for (const rule of this.rules) {
      if (rule.when !== true && !holds(rule.when, this.#owner)) continue;
      const early = rule.leads !== undefined && !asStated;
      for (let day = early && !isPlan ? today + 1 : today; day >= firstDay; day--) {
        if (rule.days !== undefined) day = rule.days.latest(day);
        if (day < firstDay) break;
        const start = early ? this.startOf(rule, day) : day * minutesPerDay + rule.time;
        if (start > minute) {
          if (start < out.next) out.next = start;
          continue;
        }
        const end = day * minutesPerDay + rule.until;
        if (rule.until >= 0) {
          if (end > minute && end < out.next) out.next = end;
          if (end > minute) offer(out, rule, start, day * minutesPerDay);
        } else if (start > baseStart || (start === baseStart && rule.priority >= (base as Rule).priority)) {
          base = rule;
          baseStart = start;
          baseDay = day;
        }
        break;
      }
    }
    if (base !== undefined) offer(out, base, baseStart, baseDay * minutesPerDay);
    return out;
  }

  /** When a row starts on a day. A `by` row starts earlier by the walk from where the rows as stated would have the NPC, at most a day. */
  startOf(rule: Rule, day: number): number {
    const { calendar, epoch } = this.#stage;
    const stated = day * calendar.minutesPerDay + rule.time;
    const { leads, site } = rule;
    if (leads === undefined || site === undefined) return stated;
    if (this.#epoch !== epoch) for (const each of this.rules) each.leads?.clear();
    this.#epoch = epoch;
    let lead = leads.get(day);
    if (lead === undefined) {
      lead = Math.min(this.#owner.minutesBetween(this.#siteBefore(stated), site), calendar.minutesPerDay);
      if (leads.size > 6) leads.clear();
      leads.set(day, lead);
    }
    return stated - lead;
  }

  /** Where the rows as stated have the NPC just before a minute. Offstage, that is the place that it left. */
  #siteBefore(minute: number): Site {
    for (let tries = 0, before = minute; tries <= this.rules.length; tries++) {
      if (this.plan !== undefined && this.dayOf(before - 1) !== this.dayOf(minute)) break;
      const { rule, start } = this.lookUp(before - 1, earlier, true);
      if (rule === undefined) break;
      if (rule.site !== undefined) return rule.site;
      before = start;
    }
    return this.#owner.home;
  }
}

/** For lookups as stated, which never nest. */
const earlier = /* @__PURE__ */ new Ruling();

function offer(out: Ruling, rule: Rule, start: number, dayStart: number): void {
  const best = out.rule;
  if (
    best !== undefined &&
    (rule.priority - best.priority || start - out.start || rule.index - best.index) < 0
  )
    return;
  out.rule = rule;
  out.start = start;
  out.stated = dayStart + rule.time;
}
