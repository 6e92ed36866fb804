// Which row is in force. All times here are whole minutes since the start of the first day, before which no row applies.
import type { FactValue, Row } from '../api/content';
import { parseRowTime } from '../content/values';
import type { Days } from './days';
import type { Site, Stage } from './stage';

/** A row, ready to be looked up. */
export interface Rule {
  readonly index: number;
  readonly row: Row;
  /** Its stated time, from the start of its day. */
  readonly time: number;
  /** Its end, from the start of its day; -1 if it has none. */
  readonly until: number;
  readonly priority: number;
  /** Undefined for `go: 'offstage'`. */
  readonly site: Site | undefined;
  readonly activity: string | undefined;
  readonly days: Days | undefined;
  readonly when: [string, FactValue][] | undefined;
  /** Only for a `by` row: its early starts so far, by day. */
  readonly leads: Map<number, number> | undefined;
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

/** One NPC's rows. */
export class Timetable {
  readonly rules: Rule[];
  readonly home: Site;
  readonly #stage: Stage;
  readonly #minutesBetween: (from: Site, to: Site) => number;
  #epoch = -1;

  /** @param minutesBetween - The walk between two places with all doors open; 0 if there is none. */
  constructor(
    stage: Stage,
    home: Site,
    rows: readonly Row[],
    minutesBetween: (from: Site, to: Site) => number,
  ) {
    this.#stage = stage;
    this.#minutesBetween = minutesBetween;
    this.home = home;
    this.rules = rows.map((row, index) => {
      const time = parseRowTime(row.at ?? row.by, stage.calendar) as number;
      let until = parseRowTime(row.until, stage.calendar) ?? -1;
      while (until >= 0 && until <= time) until += stage.calendar.minutesPerDay;
      const when = row.when && (Object.entries(row.when) as Rule['when']);
      const leads = row.by === undefined ? undefined : new Map();
      return {
        index,
        row,
        time,
        until,
        priority: row.priority ?? 0,
        site: stage.sites.get(row.go),
        activity: row.do,
        days: stage.daysOf(row),
        when,
        leads,
      };
    });
  }

  /** Whether the facts allow a row. */
  allows({ when }: Rule): boolean {
    if (when !== undefined)
      for (const [name, value] of when) if (this.#stage.facts.get(name) !== value) return false;
    return true;
  }

  /**
   * Finds the row in force. The candidates are the open windows and the latest row without an end. Of those the highest
   * priority wins, then the later start, then the later row.
   *
   * @param asStated - Lets `by` rows start at their stated time.
   */
  lookUp(minute: number, out: Ruling, asStated = false): Ruling {
    const { minutesPerDay } = this.#stage.calendar;
    const today = Math.floor(minute / minutesPerDay);
    let base: Rule | undefined;
    let baseStart = -Infinity;
    let baseDay = 0;
    out.rule = undefined;
    out.next = (today + 1) * minutesPerDay;
    for (const rule of this.rules) {
      if (!this.allows(rule)) continue;
      const early = rule.leads !== undefined && !asStated;
      for (let day = early ? today + 1 : today; day >= 0; day--) {
        if (rule.days !== undefined) day = rule.days.latest(day);
        if (day < 0) break;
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
      lead = Math.min(this.#minutesBetween(this.#siteBefore(stated), site), calendar.minutesPerDay);
      if (leads.size > 6) leads.clear();
      leads.set(day, lead);
    }
    return stated - lead;
  }

  /** Where the rows as stated have the NPC just before a minute. Offstage, that is the place that it left. */
  #siteBefore(minute: number): Site {
    for (let tries = 0, before = minute; tries <= this.rules.length; tries++) {
      const { rule, start } = this.lookUp(before - 1, earlier, true);
      if (rule === undefined) break;
      if (rule.site !== undefined) return rule.site;
      before = start;
    }
    return this.home;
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
