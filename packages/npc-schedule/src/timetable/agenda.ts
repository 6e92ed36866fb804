// What an NPC should be doing: an errand, else a row of the day's plan, else a row of its schedule.
import type { FactValue } from '../api/content';
import type { NpcInput, PlanVerdict } from '../api/plans';
import { followUse, type PlanBody } from '../content/check-plans';
import { plansIn } from '../content/values';
import { type Formula, formulaOf, holds, testsIn } from './conditions';
import type { Days } from './days';
import { draw, keyOf } from './draw';
import type { DatedErrand } from './errands';
import { compileRow, type Rule } from './rule';
import type { Site } from './site';
import type { Stage } from './stage';
import { type Owner, type Ruling, Timetable } from './timetable';

/** A plan, ready to be chosen. */
export interface DayPlan {
  readonly days: Days | undefined;
  readonly when: Formula;
  readonly chance: number;
  /** Stands for the NPC and the plan in a draw, so that each plan has a chance of its own. */
  readonly key: number;
  readonly timetable: Timetable;
  readonly name: string;
  readonly written: PlanBody;
}

/** An errand as one NPC runs it. */
export interface ErrandRule extends Pick<DatedErrand, 'from' | 'until'> {
  readonly rule: Rule;
}

/** One NPC's rows, plans, errands and own facts. Its only other state is the plan that it chose today. */
export class Agenda implements Owner {
  /** The day whose plan has been chosen, if any, and that plan. */
  day: number | undefined;
  plan: DayPlan | undefined;
  ownFacts: Map<string, FactValue> | undefined;
  home!: Site;
  schedule!: Timetable;
  /** Undefined rather than empty, since most NPCs have neither. */
  plans: DayPlan[] | undefined;
  errands: ErrandRule[] | undefined;
  readonly minutesBetween: Owner['minutesBetween'];
  readonly #stage: Stage;
  readonly #id: string;
  #factNames: Set<string> | undefined;

  constructor(stage: Stage, id: string, definition: NpcInput, minutesBetween: Owner['minutesBetween']) {
    this.#stage = stage;
    this.#id = id;
    this.minutesBetween = minutesBetween;
    this.ownFacts =
      definition.ownFacts && new Map(Object.entries(definition.ownFacts as Record<string, FactValue>));
    this.read(definition);
  }

  /** The rules of its schedule and all its plans. */
  get rules(): Rule[] {
    return [this.schedule, ...(this.plans ?? []).map(({ timetable }) => timetable)].flatMap(
      ({ rules }) => rules,
    );
  }

  /** The conditions of all its rows and plans. */
  get conditions(): Formula[] {
    return [...this.rules, ...(this.plans ?? [])].map(({ when }) => when);
  }

  /** Compiles a definition against the places as they stand. Today's plan stays if one still has its name. */
  read(definition: NpcInput): void {
    const stage = this.#stage;
    const { plans: shared = {} } = stage.setting;
    const entries = plansIn(definition);
    this.home = stage.sites.get(definition.home) as Site;
    this.schedule = new Timetable(stage, this, definition.schedule ?? []);
    const plans = entries.map((entry): DayPlan => {
      const [name, written, own] =
        typeof entry === 'string' ? [entry, shared[entry], []] : [entry.name, entry, entries];
      const { rows = [] } = followUse(written, own, shared) as PlanBody;
      return {
        days: stage.daysOf(written),
        when: formulaOf(written.when),
        chance: written.chance ?? 1,
        key: keyOf(name, keyOf(this.#id)),
        timetable: new Timetable(stage, this, rows, name),
        name,
        written,
      };
    });
    this.plans = plans.length > 0 ? plans : undefined;
    this.#factNames = undefined;
    this.setPlan(this.day, this.plan?.name);
    this.readErrands();
  }

  readErrands(): void {
    const stage = this.#stage;
    const own = stage.errands.all
      .filter(({ npcs }) => npcs?.includes(this.#id) ?? true)
      .map(({ id, from, until, goal }) => ({
        from,
        until,
        rule: compileRow(goal, -1, stage, { home: this.home, errand: id }),
      }))
      .filter(({ rule }) => rule.when);
    this.errands = own.length > 0 ? own : undefined;
  }

  /** Takes a plan, or none, as chosen on a day. With no day, or a name that is gone, the next lookup chooses. */
  setPlan(day: number | undefined, name?: string): void {
    this.plan = this.plans?.find((plan) => plan.name === name);
    this.day = this.plans && this.plan?.name === name ? day : undefined;
  }

  fact(name: string): FactValue | undefined {
    return this.ownFacts?.get(name) ?? this.#stage.facts.get(name);
  }

  /** Whether any of its conditions asks for a fact. */
  dependsOn(name: string): boolean {
    this.#factNames ??= new Set(this.conditions.flatMap(testsIn).map(({ fact }) => fact));
    return this.#factNames.has(name);
  }

  /** Why a plan does not fit a day, with the facts as they stand; undefined if it does. */
  objectionTo({ days, when, chance, key }: DayPlan, day: number): PlanVerdict['verdict'] | undefined {
    if (day < 0 || (days !== undefined && days.latest(day) !== day)) return 'other-day';
    if (!holds(when, this)) return 'facts';
    return chance < 1 && draw(this.#stage.seed, key, day) >= chance ? 'chance' : undefined;
  }

  /** The plan that was chosen for a day, or that would be now. */
  planOn(day: number): DayPlan | undefined {
    if (day === this.day || this.plans === undefined) return this.plan;
    for (const plan of this.plans) if (this.objectionTo(plan, day) === undefined) return plan;
    return undefined;
  }

  /** The rows that hold at a minute. */
  timetableAt(minute: number): Timetable {
    return (this.plans && this.planOn(this.#stage.planDayOf(minute))?.timetable) ?? this.schedule;
  }

  /** Chooses the plan for the day of the present minute, unless that is done. */
  settlePlan(minute: number): void {
    if (this.plans === undefined) return;
    const day = this.#stage.planDayOf(minute);
    this.plan = this.planOn(day);
    this.day = day;
  }

  /** Finds what is in force, and changes nothing. */
  lookUp(minute: number, out: Ruling, timetable = this.timetableAt(minute)): Ruling {
    const stage = this.#stage;
    timetable.lookUp(minute, out);
    if (this.plans !== undefined)
      out.next = Math.min(out.next, stage.startOfPlanDay(stage.planDayOf(minute) + 1));
    if (this.errands === undefined) return out;
    for (const { from, until, rule } of this.errands) {
      if (until <= minute) continue;
      out.next = Math.min(out.next, from > minute ? from : until);
      if (from > minute) continue;
      out.rule = rule;
      out.start = out.stated = from;
    }
    return out;
  }
}
