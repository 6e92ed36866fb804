import type { NpcDefinition } from '../api/content';
import type { NpcWorldRestoreResult, SavedNpcWorld } from '../api/world';
import { copyDefinition } from '../content/values';
import type { Stage } from '../timetable/stage';
import type { EventQueue } from './event-queue';
import { Npc } from './npc';
import { checkWalks, definitionFor, restoreNpc } from './restore';
import type { Roster } from './roster';
import { Rules } from './rules';
import { readWorld, writeWorld } from './save-format';
import { Wayfinder } from './wayfinder';

/** Decides who is in the world: the content's NPCs, those that the game adds or removes, or those of a save. */
export class Registry {
  readonly #stage: Stage;
  readonly #roster: Roster;
  readonly #rules: Rules;
  readonly #queue: EventQueue;
  readonly #content: Map<string, NpcDefinition>;
  readonly #wayfinders = new Map<string, Wayfinder>();

  /** `npcs` has been checked. */
  constructor(stage: Stage, roster: Roster, queue: EventQueue, npcs: Record<string, NpcDefinition>) {
    this.#stage = stage;
    this.#roster = roster;
    // Neither placing an NPC nor restoring one is an event.
    this.#rules = new Rules(stage, roster, queue, { report: () => undefined });
    this.#queue = queue;
    this.#content = new Map(Object.entries(npcs).map(([id, definition]) => [id, copyDefinition(definition)]));
    for (const [id, definition] of this.#content) this.#rules.place(this.#enrol(id, definition, 'content'));
  }

  /** `definition` has been checked. */
  add(id: string, definition: NpcDefinition): void {
    this.#rules.place(this.#enrol(id, copyDefinition(definition), 'added'));
  }

  dismiss(npc: Npc): void {
    this.#roster.remove(npc);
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
    const definitions = new Map(
      file.npcs.map((npc) => [npc.id, definitionFor(npc, this.#content.get(npc.id), stage)]),
    );

    this.#queue.restart(file.untold ?? []);
    for (const npc of this.#roster.all) this.dismiss(npc);
    stage.facts = new Map(Object.entries(stage.setting.facts));
    for (const [name, value] of file.facts)
      if (typeof stage.facts.get(name) === typeof value) stage.facts.set(name, value);
    stage.epoch++;

    const result: NpcWorldRestoreResult = { replanned: [], dropped: [] };
    const walkFits = checkWalks(stage, (id) => definitions.get(id)?.keys);
    for (const each of file.npcs) {
      const definition = definitions.get(each.id);
      const npc =
        definition &&
        this.#enrol(
          each.id,
          definition,
          each.definition ? 'added' : each.schedule ? 'rescheduled' : 'content',
        );
      if (!npc) result.dropped.push(each.id);
      else if (restoreNpc(npc, each, stage, this.#rules, walkFits)) result.replanned.push(each.id);
    }
    const removed = new Set(file.removed);
    for (const [id, definition] of this.#content) {
      if (definitions.has(id) || removed.has(id)) continue;
      this.#rules.place(this.#enrol(id, definition, 'content'));
      result.replanned.push(id);
    }
    return result;
  }

  #enrol(id: string, definition: NpcDefinition, source: Npc['source']): Npc {
    const keys = [...new Set(definition.keys)].sort();
    const name = JSON.stringify(keys);
    const wayfinder = this.#wayfinders.get(name) ?? new Wayfinder(this.#stage, keys, this.#queue.keepError);
    this.#wayfinders.set(name, wayfinder);
    const npc = new Npc(this.#stage, id, definition, wayfinder);
    npc.source = source;
    this.#roster.add(npc);
    this.#queue.markChanged(npc);
    return npc;
  }
}
