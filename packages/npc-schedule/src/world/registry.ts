import type { NpcInput } from '../api/plans';
import type { NpcWorldRestoreResult, SavedNpcWorld } from '../api/world';
import { copyDefinition } from '../content/values';
import type { Stage } from '../timetable/stage';
import type { EventQueue } from './event-queue';
import { Npc } from './npc';
import { checkWalks, loadNpc, resumeNpc } from './restore';
import type { Roster } from './roster';
import { Rules } from './rules';
import { readWorld, writeWorld } from './save-format';
import { readSavedContent } from './saved-content';
import type { Seating } from './seating';
import { Wayfinder } from './wayfinder';

/** Decides who is in the world: the content's NPCs, those that the game adds or removes, or those of a save. */
export class Registry {
  readonly #stage: Stage;
  readonly #roster: Roster;
  readonly #rules: Rules;
  readonly #queue: EventQueue;
  readonly #seating: Seating;
  readonly #content: Map<string, NpcInput>;
  readonly #wayfinders = new Map<string, Wayfinder>();

  /** `npcs` has been checked. */
  constructor(
    stage: Stage,
    roster: Roster,
    seating: Seating,
    queue: EventQueue,
    npcs: Record<string, NpcInput>,
  ) {
    this.#stage = stage;
    this.#roster = roster;
    // Neither placing an NPC nor restoring one is an event.
    this.#rules = new Rules(stage, roster, seating, queue, { report: () => undefined });
    this.#queue = queue;
    this.#seating = seating;
    this.#content = new Map(Object.entries(npcs).map(([id, definition]) => [id, copyDefinition(definition)]));
    for (const [id, definition] of this.#content) this.#enrol(id, definition);
    // By name, as turns are, so that seats do not depend on the order of the content.
    for (const npc of roster.all) this.#rules.place(npc);
  }

  /** `definition` has been checked. */
  add(id: string, definition: NpcInput): void {
    this.#rules.place(this.#enrol(id, copyDefinition(definition), true));
  }

  dismiss(npc: Npc): void {
    this.#roster.remove(npc);
    this.#seating.vacate(npc);
    this.#queue.markChanged(npc);
  }

  save(): SavedNpcWorld {
    return writeWorld(
      this.#stage,
      this.#roster.all,
      [...this.#content.keys()].filter((id) => !this.#roster.find(id)),
      this.#queue.pending(),
    );
  }

  /** Throws before anything changes, if at all. */
  restore(saved: SavedNpcWorld): NpcWorldRestoreResult {
    const stage = this.#stage;
    const file = readWorld(saved);
    if (file.ticks !== stage.clock.ticks) {
      throw new RangeError(
        `The save is from minute ${file.ticks / stage.clock.ticksPerMinute}, but the clock is at ${stage.clock.minutes}. Restore the clock first.`,
      );
    }
    const { setting, places, errands, npcs: definitions } = readSavedContent(file, stage, this.#content);

    this.#queue.restart(file.untold ?? []);
    this.#seating.forget();
    for (const npc of this.#roster.all) this.dismiss(npc);
    stage.reset(setting, places);
    stage.errands.restore(errands);
    stage.seed = file.more?.seed ?? stage.content.seed ?? 0;
    for (const [name, value] of file.facts)
      if (typeof stage.facts.get(name) === typeof value) stage.facts.set(name, value);

    const result: NpcWorldRestoreResult = { replanned: [], dropped: [] };
    for (const each of file.npcs) {
      const found = definitions.get(each.id);
      if (found) {
        const npc = this.#enrol(each.id, found.original, each.definition !== undefined);
        if (found.current !== found.original) npc.redefine(found.current);
        loadNpc(npc, each, stage);
      } else result.dropped.push(each.id);
    }
    const walkFits = checkWalks(stage, (id) => definitions.get(id)?.original.keys);
    for (const each of file.npcs) {
      const npc = this.#roster.find(each.id);
      if (npc && resumeNpc(npc, each, stage, this.#rules, walkFits)) result.replanned.push(each.id);
    }
    const removed = new Set(file.removed);
    for (const [id, definition] of this.#content) {
      if (definitions.has(id) || removed.has(id)) continue;
      this.#rules.place(this.#enrol(id, definition));
      result.replanned.push(id);
    }
    return result;
  }

  #enrol(id: string, definition: NpcInput, isAdded = false): Npc {
    const keys = [...new Set(definition.keys)].sort();
    const name = JSON.stringify(keys);
    const wayfinder = this.#wayfinders.get(name) ?? new Wayfinder(this.#stage, keys, this.#queue.keepError);
    this.#wayfinders.set(name, wayfinder);
    const npc = new Npc(this.#stage, id, definition, wayfinder);
    npc.isAdded = isAdded;
    this.#roster.add(npc);
    this.#queue.markChanged(npc);
    return npc;
  }
}
