import { sourceOf } from '../content/sources';
import type { DayPlan } from '../timetable/agenda';
import { type Formula, join } from '../timetable/conditions';
import type { Rule } from '../timetable/rule';
import type { Timetable } from '../timetable/timetable';
import type { Npc } from '../world/npc';
import { asSeenBy, type Case, casesOf, type Domains, formulaOfCase, isNamed, plainCasesOf } from './cases';
import { explainIdleRow } from './idle-rows';
import type { Ledger } from './ledger';
import { createOptionFinder, type Option } from './plan-days';
import { type LintProblem, pointAt } from './problem';
import type { Rehearsal } from './rehearsal';
import { Solver } from './solver';
import { firstDay, MOST_DAYS, type Span, spanOf } from './span';
import { staysOf } from './stays';
import { checkWalks } from './walks';
import { caseInWords } from './words';

/** A timetable gets as many cases of the facts as fit in this many days, within the bounds below. */
const DAYS_FOR_CASES = 50_000;
const [FEWEST_CASES, MOST_CASES] = [32, 1024];

/** One case of the facts for an option's rows. */
interface Trial {
  facts: Case;
  /** When both the option and the case hold; false if that takes a value which nobody names, or a change during the day. */
  condition: Formula;
}

/** Plays one NPC through its calendar: each plan on each day that it can have, under each case of the facts. */
export class Play {
  readonly #stage: Rehearsal;
  readonly #actor: Npc;
  readonly #domains: Domains;
  readonly #ledger: Ledger;
  readonly #span: Span;
  readonly #days: number;
  readonly #mostCases: number;
  readonly #trials = new Map<Option, Trial[]>();
  /** The days on which each timetable was played. */
  readonly #played = new Map<Timetable, number[]>();
  readonly #sampled = new Set<Timetable>();
  readonly #applied = new Set<Rule | undefined>();
  readonly #found = new Map<string, LintProblem>();

  constructor(stage: Rehearsal, actor: Npc, domains: Domains, ledger: Ledger) {
    this.#stage = stage;
    this.#actor = actor;
    this.#domains = domains;
    this.#ledger = ledger;
    this.#span = spanOf(actor.agenda, stage.calendar);
    this.#days = Math.min(this.#span.settle + this.#span.period, MOST_DAYS);
    this.#mostCases = Math.max(FEWEST_CASES, Math.min(MOST_CASES, Math.floor(DAYS_FOR_CASES / this.#days)));
  }

  /** Returns the NPC's own problems, and enters its bookings. */
  run(): LintProblem[] {
    const { id, definition, agenda } = this.#actor;
    const { settle, period } = this.#span;
    const days = this.#days;
    if (agenda.plans) this.#playPlans();
    else {
      const { minutesPerDay } = this.#stage.calendar;
      this.#play(
        { timetable: agenda.schedule, condition: true },
        0,
        days * minutesPerDay,
        (days + Math.min(period, days)) * minutesPerDay,
      );
    }

    const problems = [...this.#found.values()];
    const incomplete = (cause: string): void => {
      const message = `${id}'s rows ${cause}, so not all were tried.`;
      problems.push({ kind: 'incomplete', message, ...pointAt(id, definition, undefined) });
    };
    if (this.#sampled.size > 0) incomplete(`tell more than ${this.#mostCases} cases of the facts apart`);
    if (settle + period > days) incomplete(`span more than ${MOST_DAYS} days`);
    else
      problems.push(
        ...this.#idleRows(agenda.schedule),
        ...(agenda.plans ?? []).flatMap((plan) => this.#idleParts(plan)),
      );
    return problems;
  }

  #playPlans(): void {
    const stage = this.#stage;
    const optionsOn = createOptionFinder(this.#actor, this.#domains);
    for (let day = stage.planDayOf(0); day < this.#days; day++) {
      const end = stage.startOfPlanDay(day + 1);
      for (const option of optionsOn(day)) {
        if (!this.#played.get(option.timetable)?.push(day)) this.#played.set(option.timetable, [day]);
        this.#play(option, Math.max(stage.startOfPlanDay(day), 0), end, end);
      }
    }
  }

  #play(option: Option, start: number, end: number, limit: number): void {
    const actor = this.#actor;
    for (const { facts, condition } of this.#trialsOf(option)) {
      this.#stage.suppose(actor, facts);
      const stays = staysOf(actor, start, end, limit, option.timetable);
      for (const { rule } of stays) this.#applied.add(rule);
      // What may never occur can clear a row, but not convict one.
      if (condition === false) continue;
      checkWalks(actor, stays, this.#stage.calendar, caseInWords(facts, this.#domains), this.#found);
      this.#ledger.record(actor, this.#span, condition, stays);
    }
  }

  #trialsOf(option: Option): Trial[] {
    const known = this.#trials.get(option);
    if (known) return known;
    const conditions = option.timetable.rules.map(({ when }) => asSeenBy(this.#actor, when));
    const cases = casesOf(conditions, this.#domains, this.#mostCases);
    if (!cases) this.#sampled.add(option.timetable);
    const trials = (cases ?? plainCasesOf(conditions, this.#domains)).map((facts) => {
      const condition = isNamed(facts) && join('all', [formulaOfCase(facts), option.condition]);
      const isPossible =
        option.condition === true || new Solver(this.#domains).solve(condition) !== undefined;
      return { facts, condition: isPossible && condition };
    });
    this.#trials.set(option, trials);
    return trials;
  }

  #idleParts(plan: DayPlan): LintProblem[] {
    const { id, definition } = this.#actor;
    const { name, written, timetable, chance, when } = plan;
    // Rows that are borrowed are judged where they were written, since other days may need them.
    const isOwn = definition.plans?.includes(written as never) && written.use === undefined;
    const isLent = definition.plans?.some((each) => typeof each !== 'string' && each.use === name);
    if (this.#played.has(timetable)) return isOwn && !isLent ? this.#idleRows(timetable) : [];
    if (isLent) return [];
    let cause = 'an earlier plan always fits first';
    if (chance === 0) cause = 'its chance is 0';
    else if (firstDay(plan, this.#days) === Infinity)
      cause = 'no day of the calendar fits its days, seasons and dates';
    else if (!new Solver(this.#domains, true).solve(asSeenBy(this.#actor, when)))
      cause = 'its conditions contradict each other';
    const message = `${id}'s plan "${name}" is never chosen: ${cause}.`;
    return [
      {
        kind: 'never-applies',
        message,
        ...pointAt(id, definition, undefined),
        plan: name,
        ...sourceOf(written),
      },
    ];
  }

  #idleRows(timetable: Timetable): LintProblem[] {
    return timetable.rules.flatMap((rule) => {
      if (this.#applied.has(rule)) return [];
      const day =
        timetable.plan === undefined
          ? firstDay(rule, this.#days)
          : (this.#played.get(timetable)?.find((each) => (rule.days?.latest(each) ?? each) === each) ??
            Infinity);
      if (this.#sampled.has(timetable) && day !== Infinity) return [];
      return explainIdleRow(this.#stage, this.#actor, { timetable, rule, day }, this.#domains);
    });
  }
}
