import type { EventBusView, Unsubscribe } from '@tickwork/event-bus';
import type { SceneGraph } from '@tickwork/scene-routing';
import type { Clock } from '@tickwork/time-tracker';
import type { FactValue, Place } from './content';
import type { Allowed, Errand, NpcInput, PlanRow, Routine } from './plans';
import type { Explanation, Motion, NpcEvents, Stint, Watcher, Whereabouts } from './reports';

/** A name that must be one of `Known`, unless it is typed as a plain string, as names from files are. */
export type Checked<Name extends string, Known extends string> = Name &
  (string extends Name ? unknown : Known);

/** A world as JSON-safe data. Its other fields are private to the format. */
export interface SavedNpcWorld {
  /** Tells this from other kinds of save. */
  format: 'tickwork/npc-world';
  /** The version of the format: 1 unless the world uses something that version 1 cannot hold. */
  version: 1 | 2;
}

/** How a save differed from today's content. Both lists are empty if the content is the same. */
export interface NpcWorldRestoreResult {
  /** NPCs that are new, or whose goal or way has changed. */
  replanned: string[];
  /** NPCs in the save that the content no longer has, or no longer has a home for. */
  dropped: string[];
}

/**
 * Every NPC's logical state. It moves with its clock, and needs no update of its own.
 *
 * A command takes effect at once, also from a listener. If listeners throw, the rest still run and the error reaches whoever
 * gave the command or advanced the clock.
 */
export interface NpcWorld<
  Npc extends string = string,
  PlaceName extends string = string,
  Scene extends string = string,
  Facts = Record<string, FactValue>,
> {
  /** The clock that it follows. */
  readonly clock: Clock;
  /** The map that it walks. */
  readonly map: SceneGraph;
  /** What happens, in every scene, watched or not. */
  readonly events: EventBusView<NpcEvents<Npc, PlaceName, Scene>>;
  /** The NPCs' names, in order. */
  readonly npcs: Npc[];
  /** A copy of the places as they stand. */
  readonly places: Record<string, Place>;
  /** A copy of the world's facts as they stand. */
  readonly facts: Record<string, FactValue>;
  /** Where an NPC is at this moment, and where it is heading. */
  where(npc: Npc): Whereabouts<PlaceName, Scene>;
  /** What a body needs to show an NPC: its way through this scene, or its facing. */
  motion(npc: Npc): Motion;
  /** Why an NPC is where it is. */
  explain(npc: Npc): Explanation<PlaceName, Scene>;
  /**
   * The rows in force through one day, with the facts as they stand.
   *
   * @param minutes - Any moment of that day, in the unit of `clock.minutes`. Default: now.
   */
  timeline(npc: Npc, minutes?: number): Stint<PlaceName>[];
  /** Stops an NPC where it stands, until every reason has been released. Holding twice for one reason counts once. */
  hold(npc: Npc, reason?: string): void;
  /** Withdraws one reason. With the last, the NPC heads from that spot for its current goal. */
  release(npc: Npc, reason?: string): void;
  /** Hands an NPC to the game. Its timetable moves it no more, and {@link where} keeps the spot where it was taken. */
  takeOver(npc: Npc): void;
  /** Says where an NPC that has been taken over is now, for {@link where}, watchers and saves. It fires no events. */
  setPosition(npc: Npc, at: Pick<Whereabouts<PlaceName, Scene>, 'scene' | 'position'>): void;
  /** Returns an NPC to its timetable, from `at` or else from where it last was. */
  giveBack(npc: Npc, at?: Pick<Whereabouts<PlaceName, Scene>, 'scene' | 'position'>): void;
  /** The value of a fact: the world's, or the one that an NPC sees. */
  fact<Name extends keyof Facts & string>(name: Name, npc?: Npc): Facts[Name];
  /** Sets a fact, or one NPC's own value of it. NPCs whose row in force changes set off at once; the day's plan stays. */
  setFact<Name extends keyof Facts & string>(name: Name, value: Facts[Name], npc?: Npc): void;
  /** Sets several facts as one change, with no events for the states between. */
  setFacts(values: Partial<Facts>, npc?: Npc): void;
  /**
   * Adds a fact. That is saved.
   *
   * @returns This world, typed so that it knows the fact.
   */
  addFact<Name extends string, Value extends FactValue>(
    name: Name,
    value: Value,
  ): NpcWorld<
    Npc,
    PlaceName,
    Scene,
    Facts & Record<Name, Value extends boolean ? boolean : Value extends number ? number : string>
  >;
  /** Chooses an NPC's plan for today again, by the facts as they stand. Chances fall as before. */
  choosePlan(npc: Npc): void;
  /**
   * Sends one NPC or many somewhere once, over all rows. That is saved.
   *
   * @returns An id for {@link cancelErrand}.
   */
  addErrand<Go extends string = never>(
    npcs: Npc | readonly Npc[],
    errand: Errand<Go, NoInfer<Allowed<Go, PlaceName | 'offstage'>>>,
  ): number;
  /** Calls off an errand, or a festival by its name. Returns false if it is over or was called off before. */
  cancelErrand(id: number | string): boolean;
  /**
   * Adds a place, or brings back one that was removed. That is saved.
   *
   * @returns Its name, typed so that the other methods accept it.
   */
  addPlace(name: string, place: Place<Scene>): PlaceName;
  /** Removes a place that is nobody's home. Rows and errands pass it over until it is added again. That is saved. */
  removePlace(name: PlaceName): void;
  /**
   * Adds an NPC at the place of its row in force. Its definition is saved.
   *
   * @returns Its name, typed so that the other methods accept it.
   */
  add<Home extends string, Go extends string = never>(
    npc: string,
    definition: NpcInput<Checked<Home, PlaceName>, Go, Facts, NoInfer<Allowed<Go, PlaceName | 'offstage'>>>,
  ): Npc;
  /** Removes an NPC. That is saved. */
  remove(npc: Npc): void;
  /** Replaces an NPC's rows and plans, with rows or a whole routine. That is saved, and outranks the content after a restore. */
  reschedule<Go extends string = never>(
    npc: Npc,
    schedule:
      | readonly PlanRow<Go, Facts, NoInfer<Allowed<Go, PlaceName | 'offstage'>>>[]
      | Routine<Go, Facts, NoInfer<Allowed<Go, PlaceName | 'offstage'>>>,
  ): void;
  /** Undoes {@link reschedule}: the NPC follows the content again, or the definition that it was added with. */
  resetSchedule(npc: Npc): void;
  /** Reports who is in a scene: first those already there, then each change. It is silent during a skip, and catches up once after. */
  watch(scene: Scene, watcher: Watcher<Npc, PlaceName, Scene>): Unsubscribe;
  /** The facts and every NPC, with each walker's path and progress. */
  save(): SavedNpcWorld;
  /**
   * Goes on from a save, firing no events; watchers catch up. Restore the clock and the map first.
   *
   * @throws Before anything changes, if the save is damaged, foreign or newer, or from another time than the clock's.
   */
  restore(saved: SavedNpcWorld): NpcWorldRestoreResult;
  /** Whether {@link dispose} has been called. */
  readonly disposed: boolean;
  /** Lets go of the clock and the map, and ends all listeners and watchers. */
  dispose(): void;
}
