import { show, showContents } from '@tickwork/internal';
import type { FactValue, Place } from '../api/content';
import type { Errand, PlanRow, Routine } from '../api/plans';
import { checkPlace, findNpcProblems } from '../content/check';
import { checkErrand } from '../content/check-plans';
import { type Complain, type ContentProblem, refuseProblems } from '../content/problems';
import { plansOfRows } from '../content/sources';
import { unknownName } from '../content/suggest';
import { copyDefinition, isFactValue, isRecord } from '../content/values';
import type { Stage } from '../timetable/stage';
import type { Npc } from './npc';
import type { Roster } from './roster';
import type { Rules } from './rules';
import type { Seating } from './seating';

/** The commands that change facts, routines, errands and places. Each checks all before it changes anything. */
export class ContentEditor {
  readonly #stage: Stage;
  readonly #roster: Roster;
  readonly #seating: Seating;
  readonly #rules: Rules;

  constructor(stage: Stage, roster: Roster, seating: Seating, rules: Rules) {
    this.#stage = stage;
    this.#roster = roster;
    this.#seating = seating;
    this.#rules = rules;
  }

  fact(name: string, npc?: Npc): FactValue {
    const value = npc ? npc.agenda.fact(name) : this.#stage.facts.get(name);
    if (value === undefined) throw new RangeError(unknownName('fact', name, this.#stage.facts.keys()));
    return value;
  }

  setFacts(entries: [string, unknown][], owner?: Npc): void {
    const stage = this.#stage;
    const changed = entries.flatMap(([name, value]) => {
      const before = this.fact(name, owner);
      if (!isFactValue(value) || typeof value !== typeof before)
        throw new TypeError(`Fact "${name}" must be a ${typeof before}, but is ${show(value)}.`);
      return value === before ? [] : name;
    });
    if (owner) owner.agenda.ownFacts ??= new Map();
    for (const [name, value] of entries)
      (owner?.agenda.ownFacts ?? stage.facts).set(name, value as FactValue);
    if (changed.length === 0) return;
    stage.epoch++;
    const affected = (owner ? [owner] : this.#roster.all).filter(({ agenda }) =>
      changed.some((name) => agenda.dependsOn(name)),
    );
    // The choice stays open through the instant at which the day starts, so that a game can set the morning's facts then.
    const { minutes } = stage.clock;
    if (minutes === stage.startOfPlanDay(stage.planDayOf(minutes)))
      for (const { agenda } of affected) agenda.setPlan(undefined);
    this.#rules.reconsiderAll(affected);
  }

  addFact(name: string, value: FactValue): void {
    if (this.#stage.facts.has(name)) throw new Error(`There is a fact "${name}" already. Set it.`);
    if (!isFactValue(value))
      throw new TypeError(
        `Fact "${name}" must be a boolean, a finite number or a string, but is ${show(value)}.`,
      );
    this.#stage.addFact(name, value);
  }

  choosePlan(npc: Npc): void {
    npc.agenda.setPlan(undefined);
    this.#rules.reconsider(npc);
  }

  reschedule(npc: Npc, routine: readonly PlanRow[] | Routine): void {
    const isRoutine = isRecord(routine) && (routine.plans !== undefined || routine.schedule !== undefined);
    const { schedule = [], plans } = (
      isRoutine ? routine : { schedule: routine ?? null, plans: plansOfRows.get(routine) }
    ) as Routine;
    if (plans !== undefined && !Array.isArray(plans))
      throw new TypeError(`plans must be a list of plans, but is ${showContents(plans)}.`);
    const definition = { ...npc.original, schedule, plans };
    refuseProblems(findNpcProblems(npc.id, definition, this.#stage.setting));
    npc.redefine(copyDefinition(definition));
    this.choosePlan(npc);
  }

  resetSchedule(npc: Npc): void {
    if (npc.definition === npc.original) return;
    npc.redefine(npc.original);
    this.choosePlan(npc);
  }

  addErrand(who: string | readonly string[], errand: Errand): number {
    const { errands, clock, setting } = this.#stage;
    const ids = [who].flat().map((id) => this.#roster.get(id).id);
    refuse('The errand', (complain) => checkErrand(errand, clock.minutes, setting, complain));
    const { id } = errands.add(ids, errand, clock.minutes);
    this.#rereadErrands(ids);
    return id as number;
  }

  cancelErrand(id: number | string): boolean {
    const { errands, clock } = this.#stage;
    if (!errands.knows(id)) throw new RangeError(`There has been no errand or festival ${show(id)}.`);
    const errand = errands.all.find((each) => each.id === id && each.until > clock.minutes);
    if (!errand) return false;
    errands.cancel(id);
    this.#rereadErrands(errand.npcs);
    return true;
  }

  addPlace(name: string, place: Place): void {
    const stage = this.#stage;
    if (stage.sites.has(name)) throw new Error(`There is a place "${name}" already. Remove it first.`);
    refuse(`Place "${name}"`, (complain) => checkPlace(place, new Set(stage.map.scenes), complain));
    const wasNamed = Object.hasOwn(stage.setting.places, name) || name === 'home' || name === 'offstage';
    stage.editPlace(name, place);
    if (wasNamed) this.#rereadAll();
  }

  removePlace(name: string): void {
    const stage = this.#stage;
    const place = stage.sites.get(name);
    if (!place) throw new RangeError(unknownName('place', name, stage.sites.keys()));
    const resident = this.#roster.all.find(({ agenda }) => agenda.home === place);
    if (resident)
      throw new Error(`Cannot remove "${name}": it is the home of "${resident.id}". Remove that NPC first.`);
    stage.editPlace(name, null);
    this.#seating.forget();
    for (const npc of this.#roster.all) {
      if (npc.site?.place !== place) continue;
      npc.halt(stage.clock.ticks);
      npc.site = undefined;
      npc.strayed = false;
    }
    this.#rereadAll();
  }

  #rereadAll(): void {
    for (const npc of this.#roster.all) npc.redefine(npc.definition);
    this.#rules.reconsiderAll(this.#roster.all);
  }

  #rereadErrands(ids: readonly string[] | undefined): void {
    const npcs = ids
      ? [...new Set(ids)].sort().flatMap((id) => this.#roster.find(id) ?? [])
      : this.#roster.all;
    for (const { agenda } of npcs) agenda.readErrands();
    this.#rules.reconsiderAll(npcs);
  }
}

function refuse(what: string, check: (complain: Complain) => void): void {
  const problems: ContentProblem[] = [];
  check((_, message, kind = 'invalid') => void problems.push({ kind, message: `${what}: ${message}` }));
  refuseProblems(problems);
}
