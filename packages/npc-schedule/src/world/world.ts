import { createScope, type EventBusView, type Unsubscribe } from '@tickwork/event-bus';
import { show, showContents } from '@tickwork/internal';
import type { SceneGraph, Vec3 } from '@tickwork/scene-routing';
import type { Clock } from '@tickwork/time-tracker';
import type { FactValue, Place } from '../api/content';
import type { Errand, NpcInput, PlanRow, Routine } from '../api/plans';
import type { Explanation, Motion, NpcEvents, Stint, Watcher, Whereabouts } from '../api/reports';
import type { NpcWorld, NpcWorldRestoreResult, SavedNpcWorld } from '../api/world';
import { findNpcProblems } from '../content/check';
import { refuseProblems } from '../content/problems';
import { unknownName } from '../content/suggest';
import { copyPoint, isPoint, isRecord, samePoint } from '../content/values';
import { copyPlace } from '../timetable/site';
import type { Stage } from '../timetable/stage';
import { stintsOf } from '../timetable/verdicts';
import { ClockSync } from './clock-sync';
import { ContentEditor } from './content-editor';
import { EventQueue } from './event-queue';
import type { Npc } from './npc';
import { Registry } from './registry';
import { explain, motionOf, whereaboutsOf } from './reports';
import { Roster } from './roster';
import { Rules } from './rules';
import { Seating } from './seating';

/** The world that users hold. It checks their commands, hands them to the rules, and then flushes the events. */
export class World implements NpcWorld {
  readonly clock: Clock;
  readonly events: EventBusView<NpcEvents>;
  readonly #stage: Stage;
  readonly #roster: Roster;
  readonly #queue: EventQueue;
  readonly #rules: Rules;
  readonly #registry: Registry;
  readonly #sync: ClockSync;
  readonly #editor: ContentEditor;
  readonly #scope = createScope();

  /** `npcs` has been checked. */
  constructor(stage: Stage, npcs: Record<string, NpcInput>) {
    this.clock = stage.clock;
    this.#stage = stage;
    this.#roster = new Roster(stage.clock.ticksPerMinute);
    this.#queue = this.#scope.add(new EventQueue(stage.clock, this.#roster));
    const seating = new Seating(stage, this.#roster);
    this.#rules = new Rules(stage, this.#roster, seating, this.#queue);
    this.#editor = new ContentEditor(stage, this.#roster, seating, this.#rules);
    this.events = this.#queue.bus.view;
    this.#registry = new Registry(stage, this.#roster, seating, this.#queue, npcs);
    this.#queue.flush();
    this.#sync = this.#scope.add(new ClockSync(stage, this.#roster, this.#rules, this.#queue));
  }

  get npcs(): string[] {
    return this.#roster.all.map(({ id }) => id);
  }

  get map(): SceneGraph {
    return this.#stage.map;
  }

  get places(): Record<string, Place> {
    return Object.fromEntries([...this.#stage.sites].map(([name, site]) => [name, copyPlace(site)]));
  }

  get facts(): Record<string, FactValue> {
    return Object.fromEntries(this.#stage.facts);
  }

  get disposed(): boolean {
    return this.#scope.disposed;
  }

  where(id: string): Whereabouts {
    return whereaboutsOf(this.#roster.get(id), this.clock);
  }

  motion(id: string): Motion {
    return motionOf(this.#roster.get(id), this.clock);
  }

  explain(id: string): Explanation {
    return explain(this.#roster.get(id), this.#stage);
  }

  timeline(id: string, minutes: number = this.clock.minutes): Stint[] {
    if (!(Number.isFinite(minutes) && minutes >= 0 && minutes < 2 ** 40))
      throw new RangeError(`minutes must be a finite number, zero or more, but is ${show(minutes)}.`);
    const { agenda, choiceKey, goal } = this.#roster.get(id);
    // As after a reload, errands that are over do not show.
    this.#stage.errands.dropEnded(this.clock.minutes);
    agenda.readErrands();
    const stints = stintsOf(this.#stage, agenda, minutes);
    // Only the choice that is in force has been made, and it may not have fallen on the first place.
    const now = this.clock.minutes;
    const present = stints.find(({ from, until }) => from <= now && now < until);
    if (present && choiceKey !== undefined) present.place = goal?.name;
    return stints;
  }

  hold(id: string, reason = 'hold'): void {
    checkString('A reason', reason);
    this.#command(id, (npc) => {
      if (npc.holds.includes(reason)) return;
      npc.holds = [...npc.holds, reason];
      this.#rules.halt(npc);
    });
  }

  release(id: string, reason = 'hold'): void {
    checkString('A reason', reason);
    this.#command(id, (npc) => {
      if (!npc.holds.includes(reason)) return;
      npc.holds = npc.holds.filter((each) => each !== reason);
      this.#queue.markChanged(npc);
      this.#rules.replan(npc);
    });
  }

  takeOver(id: string): void {
    this.#command(id, (npc) => {
      npc.takenOver = true;
      npc.hidden = false;
      npc.blockedBy = undefined;
      this.#rules.halt(npc);
    });
  }

  giveBack(id: string, at?: { scene: string; position: Vec3 }): void {
    this.#command(id, (npc) => {
      if (!npc.takenOver) throw new Error(`Cannot give "${id}" back: it has not been taken over.`);
      this.#move(npc, at ?? npc);
      // It has a goal to walk back to, but was not late for it.
      if (npc.progress === 'met' && npc.goal && !npc.site) {
        npc.progress = 'new';
        npc.expectedAt = this.clock.ticks + npc.ticksFor(npc.wayfinder.openMetresFrom(npc, npc.goal));
      }
      npc.takenOver = false;
      this.#queue.markChanged(npc);
      this.#rules.replan(npc);
    });
  }

  setPosition(id: string, at: { scene: string; position: Vec3 }): void {
    this.#command(id, (npc) => {
      if (!npc.takenOver) throw new Error(`Cannot set the position of "${id}": it has not been taken over.`);
      this.#move(npc, { ...at });
    });
  }

  fact(name: string, id?: string): FactValue {
    return this.#editor.fact(name, this.#ownerOf(id));
  }

  setFact(name: string, value: FactValue, id?: string): void {
    this.#change(() => this.#editor.setFacts([[name, value]], this.#ownerOf(id)));
  }

  setFacts(values: Partial<Record<string, FactValue>>, id?: string): void {
    if (!isRecord(values))
      throw new TypeError(`The facts must be an object by name, but are ${showContents(values)}.`);
    this.#change(() => this.#editor.setFacts(Object.entries(values), this.#ownerOf(id)));
  }

  addFact(name: string, value: FactValue): never {
    checkString("A fact's name", name);
    this.#change(() => this.#editor.addFact(name, value));
    // The interface gives the same world a wider type.
    return this as never;
  }

  choosePlan(id: string): void {
    this.#command(id, (npc) => this.#editor.choosePlan(npc));
  }

  addErrand(ids: string | readonly string[], errand: Errand): number {
    return this.#change(() => this.#editor.addErrand(ids, errand));
  }

  cancelErrand(id: number | string): boolean {
    return this.#change(() => this.#editor.cancelErrand(id));
  }

  addPlace(name: string, place: Place): string {
    checkString("A place's name", name);
    this.#change(() => this.#editor.addPlace(name, place));
    return name;
  }

  removePlace(name: string): void {
    this.#change(() => this.#editor.removePlace(name));
  }

  add(id: string, definition: NpcInput): string {
    this.#begin();
    checkString("An NPC's name", id);
    if (this.#roster.find(id)) throw new Error(`There is an NPC "${id}" already. Remove or reschedule it.`);
    refuseProblems(findNpcProblems(id, definition, this.#stage.setting));
    if (!this.#stage.sites.has(definition.home))
      throw new RangeError(`The home of "${id}", "${definition.home}", has been removed.`);
    this.#registry.add(id, definition);
    this.#queue.flush();
    return id;
  }

  remove(id: string): void {
    this.#command(id, (npc) => {
      this.#stage.errands.excuse(id);
      this.#registry.dismiss(npc);
    });
  }

  reschedule(id: string, routine: readonly PlanRow[] | Routine): void {
    this.#command(id, (npc) => this.#editor.reschedule(npc, routine));
  }

  resetSchedule(id: string): void {
    this.#command(id, (npc) => this.#editor.resetSchedule(npc));
  }

  watch(scene: string, watcher: Watcher): Unsubscribe {
    this.#checkAlive();
    this.#checkScene(scene);
    const isHook = (hook: unknown): boolean => hook === undefined || typeof hook === 'function';
    if (
      typeof watcher !== 'object' ||
      !watcher ||
      ![watcher.enter, watcher.move, watcher.leave].every(isHook)
    )
      throw new TypeError(
        `A watcher must be an object with enter, move or leave functions, but is ${showContents(watcher)}.`,
      );
    return this.#queue.watch(scene, watcher);
  }

  save(): SavedNpcWorld {
    // Walks from before a jump of the clock would not load.
    if (this.#sync.isBehind && !this.#scope.disposed) {
      this.#sync.catchUp();
      this.#queue.flush();
    }
    return this.#registry.save();
  }

  restore(saved: SavedNpcWorld): NpcWorldRestoreResult {
    this.#checkAlive();
    const result = this.#registry.restore(saved);
    this.#sync.markSynced();
    this.#queue.flush();
    return result;
  }

  dispose(): void {
    this.#scope.dispose();
  }

  /** Comes before every change. */
  #begin(): void {
    this.#checkAlive();
    this.#sync.catchUp();
  }

  #change<Result>(apply: () => Result): Result {
    this.#begin();
    const result = apply();
    this.#queue.flush();
    return result;
  }

  #command(id: string, apply: (npc: Npc) => void): void {
    this.#change(() => apply(this.#roster.get(id)));
  }

  #ownerOf(id: string | undefined): Npc | undefined {
    return id === undefined ? undefined : this.#roster.get(id);
  }

  #move(npc: Npc, { scene, position }: { scene: string; position: Vec3 }): void {
    this.#checkScene(scene);
    if (!isPoint(position))
      throw new RangeError(`position must have finite x, y and z, but is ${showContents(position)}.`);
    if (scene === npc.scene && samePoint(position, npc.position)) return;
    Object.assign(npc, { scene, position: copyPoint(position), site: undefined, strayed: false });
    this.#queue.markChanged(npc);
  }

  #checkAlive(): void {
    if (this.#scope.disposed) throw new Error('The NPC world is disposed.');
  }

  #checkScene(scene: string): void {
    const { scenes } = this.#stage.map;
    if (!scenes.includes(scene)) throw new RangeError(unknownName('scene', scene, scenes));
  }
}

function checkString(what: string, value: unknown): void {
  if (typeof value !== 'string') throw new TypeError(`${what} must be a string, but is ${show(value)}.`);
}
