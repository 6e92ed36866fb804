import { createScope, type EventBusView, type Unsubscribe } from '@tickwork/event-bus';
import { show, showContents } from '@tickwork/internal';
import type { Vec3 } from '@tickwork/scene-routing';
import type { Clock } from '@tickwork/time-tracker';
import type { FactValue, NpcDefinition, Row } from '../api/content';
import type { Explanation, Motion, NpcEvents, Stint, Watcher, Whereabouts } from '../api/reports';
import type { NpcWorld, NpcWorldRestoreResult, SavedNpcWorld } from '../api/world';
import { findNpcProblems } from '../content/check';
import { refuseProblems } from '../content/problems';
import { unknownName } from '../content/suggest';
import { copyDefinition, copyPoint, isFactValue, isPoint, samePoint } from '../content/values';
import type { Stage } from '../timetable/stage';
import { stintsOf } from '../timetable/verdicts';
import { ClockSync } from './clock-sync';
import { EventQueue } from './event-queue';
import type { Npc } from './npc';
import { Registry } from './registry';
import { explain, motionOf, whereaboutsOf } from './reports';
import { Roster } from './roster';
import { Rules } from './rules';

/** The world that users hold. It checks their commands, hands them to the rules, and then flushes the events. */
export class World implements NpcWorld {
  readonly clock: Clock;
  readonly events: EventBusView<NpcEvents>;
  readonly #stage: Stage;
  readonly #roster = new Roster();
  readonly #queue: EventQueue;
  readonly #rules: Rules;
  readonly #registry: Registry;
  readonly #sync: ClockSync;
  readonly #scope = createScope();

  /** `npcs` has been checked. */
  constructor(stage: Stage, npcs: Record<string, NpcDefinition>) {
    this.clock = stage.clock;
    this.#stage = stage;
    this.#queue = this.#scope.add(new EventQueue(stage.clock, this.#roster));
    this.#rules = new Rules(stage, this.#roster, this.#queue);
    this.events = this.#queue.bus.view;
    this.#registry = new Registry(stage, this.#roster, this.#queue, npcs);
    this.#queue.flush();
    this.#sync = this.#scope.add(new ClockSync(stage, this.#roster, this.#rules, this.#queue));
  }

  get npcs(): string[] {
    return this.#roster.all.map(({ id }) => id);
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
    return stintsOf(this.#stage, this.#roster.get(id).timetable, minutes);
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
      const { scene, position } = at ?? npc;
      this.#checkScene(scene);
      if (!isPoint(position))
        throw new RangeError(`position must have finite x, y and z, but is ${showContents(position)}.`);
      if (scene !== npc.scene || !samePoint(position, npc.position)) {
        Object.assign(npc, { scene, position: copyPoint(position), site: undefined });
        // It has a goal to walk back to, but was not late for it.
        if (npc.progress === 'met' && npc.goal)
          Object.assign(npc, {
            progress: 'new',
            expectedAt: this.clock.ticks + npc.ticksFor(npc.wayfinder.openMetresFrom(npc, npc.goal)),
          });
      }
      npc.takenOver = false;
      this.#queue.markChanged(npc);
      this.#rules.replan(npc);
    });
  }

  fact(name: string): FactValue {
    const value = this.#stage.facts.get(name);
    if (value === undefined) throw new RangeError(unknownName('fact', name, this.#stage.facts.keys()));
    return value;
  }

  setFact(name: string, value: FactValue): void {
    this.#begin();
    const before = this.fact(name);
    if (!isFactValue(value) || typeof value !== typeof before)
      throw new TypeError(`Fact "${name}" must be a ${typeof before}, but is ${show(value)}.`);
    if (value !== before) {
      this.#stage.facts.set(name, value);
      this.#stage.epoch++;
      for (const npc of this.#roster.all) {
        if (npc.timetable.rules.some(({ when }) => when?.some(([fact]) => fact === name)))
          this.#rules.reconsider(npc);
      }
    }
    this.#queue.flush();
  }

  add(id: string, definition: NpcDefinition): string {
    this.#begin();
    checkString("An NPC's name", id);
    if (this.#roster.find(id)) throw new Error(`There is an NPC "${id}" already. Remove or reschedule it.`);
    refuseProblems(findNpcProblems(id, definition, this.#stage.setting));
    this.#registry.add(id, definition);
    this.#queue.flush();
    return id;
  }

  remove(id: string): void {
    this.#command(id, (npc) => this.#registry.dismiss(npc));
  }

  reschedule(id: string, schedule: readonly Row[]): void {
    this.#command(id, (npc) => {
      const definition = { ...npc.definition, schedule: schedule ?? null };
      refuseProblems(findNpcProblems(id, definition, this.#stage.setting));
      npc.definition = copyDefinition(definition);
      npc.timetable = npc.readTimetable();
      if (npc.source === 'content') npc.source = 'rescheduled';
      this.#rules.reconsider(npc);
    });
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

  #command(id: string, apply: (npc: Npc) => void): void {
    this.#begin();
    apply(this.#roster.get(id));
    this.#queue.flush();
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
