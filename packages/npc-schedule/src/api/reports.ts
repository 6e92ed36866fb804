import type { Vec3 } from '@tickwork/scene-routing';
import type { Row, RowData } from './content';
import type { PlanRow, PlanVerdict } from './plans';

/** What an NPC is doing. */
export type NpcStatus = 'at' | 'walking' | 'held' | 'blocked' | 'taken-over' | 'offstage';

/** Where an NPC is. */
export interface Whereabouts<Place extends string = string, Scene extends string = string> {
  /** The scene that it is in or, offstage, that it left from. */
  scene: Scene;
  /** Its point on its path, or where it stands. */
  position: Vec3;
  /** Where it is or is heading; undefined under a row that says `go: 'offstage'`. */
  place: Place | undefined;
  /** The `do` of its row in force. It does that only once its status is `at`. */
  activity: string | undefined;
  /** While it walks, when it will reach `place`, in the unit of `clock.minutes`. */
  eta: number | undefined;
  /** What it is doing. */
  status: NpcStatus;
  /** The `data` of its row in force, frozen. */
  data?: RowData;
}

/** How an NPC moves in its present scene. */
export interface Motion {
  /** Its position, then the turns and the end of its walk in this scene. Standing, only its position. */
  points: Vec3[];
  /** While it walks or strolls, when it reaches the last of `points`, in the unit of `clock.minutes`. */
  until: number | undefined;
  /** The door at the last of `points`, if it leaves the scene there. */
  door: string | undefined;
  /** Its metres a real second, at clock speed 1. */
  speed: number;
  /** The facing of its place, while it is there. */
  facing: number | undefined;
}

/** Callbacks for one scene. Each is given `where` with the NPC's `id`. */
export interface Watcher<
  Npc extends string = string,
  Place extends string = string,
  Scene extends string = string,
> {
  /** It has come into the scene, or was there when the watch began. */
  enter?(npc: Watched<Npc, Place, Scene>): void;
  /** Its walk has begun, changed or ended, or its status or activity has changed. */
  move?(npc: Watched<Npc, Place, Scene>): void;
  /** It has left the scene, gone offstage or been removed. */
  leave?(npc: Watched<Npc, Place, Scene>): void;
}

/** What a watcher is told. */
export interface Watched<
  Npc extends string = string,
  Place extends string = string,
  Scene extends string = string,
> extends Whereabouts<Place, Scene> {
  /** The NPC's name. */
  id: Npc;
}

/** What every event tells. All payloads are JSON-safe. */
export interface NpcEvent<Npc extends string, Place extends string, Scene extends string> {
  /** Who. */
  npc: Npc;
  /** When, in the unit of `clock.minutes`. */
  minutes: number;
  /** The scene that it is in now. */
  scene: Scene;
  /** The place of the goal concerned; null for `go: 'offstage'`. */
  place: Place | null;
  /** That goal's `do`. */
  activity: string | null;
  /** That goal's `data`, frozen. */
  data?: RowData;
}

/** The events of a world. At one instant, NPCs take their turns by name. */
export interface NpcEvents<
  Npc extends string = string,
  Place extends string = string,
  Scene extends string = string,
> {
  /** It has set off for a new goal. Going on after a hold or a detour is no departure. */
  departed: NpcEvent<Npc, Place, Scene>;
  /** It has gone through a door. */
  changedScene: NpcEvent<Npc, Place, Scene> & {
    /** The scene that it left. */
    from: Scene;
    /** The door's id. */
    door: string;
  };
  /** It has reached its goal. */
  arrived: NpcEvent<Npc, Place, Scene> & {
    /** Game minutes after its `by` time or, for an `at` row and a row that it goes back to, after an undisturbed walk would have ended. */
    late: number;
  };
  /** A new row gives it something else to do where it already is. */
  activityChanged: NpcEvent<Npc, Place, Scene>;
  /** Its goal has given way to another before it got there. */
  missed: NpcEvent<Npc, Place, Scene>;
  /** It has no way to its goal, and waits. */
  blocked: NpcEvent<Npc, Place, Scene> & {
    /** The doors that are closed or that it has no key for; empty if there is no way at all. */
    doors: string[];
  };
}

/** A stretch of a day under one row. Times are in the unit of `clock.minutes`. */
export interface Stint<Place extends string = string> {
  /** When it begins, or the day's start. */
  from: number;
  /** When it ends, or the day's end. */
  until: number;
  /** The row's position in the schedule; undefined when the NPC is at home for want of one. */
  index: number | undefined;
  /** The row's place. Of a choice, it is the one taken while the stint is in force, and otherwise the first. */
  place: Place | undefined;
  /** The row's `do`. */
  activity: string | undefined;
  /** The plan whose rows `index` counts. */
  plan?: string;
  /** The errand's id or the festival's name, if it is under one. */
  errand?: number | string;
}

/** How one row stands at this moment. */
export interface RowVerdict {
  /** Its position in the schedule, or in the day's plan. */
  index: number;
  /** The row as it was given, but with one place of a choice, and only those conditions that ask for a value. */
  row: Row;
  /** The whole row, if `row` leaves something out. */
  written?: PlanRow;
  /**
   * - `in-force`: it has won.
   * - `facts`: its `when` does not hold, or its place has been removed.
   * - `other-day`: its days, seasons or dates leave out today.
   * - `not-yet`, `over`: it starts later today, or its `until` has passed.
   * - `superseded`: a row has started since. One without an `until` gives way to the next such row whatever their priorities.
   * - `outranked`: a candidate has a higher priority, or an errand is in force.
   */
  verdict: 'in-force' | 'facts' | 'other-day' | 'not-yet' | 'over' | 'superseded' | 'outranked';
  /** The verdict in words. */
  reason: string;
}

/** Why an NPC is where it is. */
export interface Explanation<Place extends string = string, Scene extends string = string>
  extends Whereabouts<Place, Scene> {
  /** The row in force; undefined when the NPC is at home for want of one. */
  inForce: RowVerdict | undefined;
  /** The name of the day's plan, if it has one. */
  plan?: string;
  /** How each of its plans stands today, if it has any. */
  plans?: PlanVerdict[];
  /** The id of the errand, or the name of the festival, that is in force. */
  errand?: number | string;
  /** Why each other row lost. */
  others: RowVerdict[];
  /** What is left of its walk; empty lists when it stands. */
  route: {
    /** The scenes, from the present one. */
    scenes: Scene[];
    /** The ids of the doors between them. */
    doors: string[];
  };
  /** Game minutes by which it came, or will at best come, later than planned. */
  late: number;
  /** The reasons for which it is held. */
  holds: string[];
  /** The ids of the doors that block it. */
  blockedBy: string[];
  /** All that in a sentence or two. */
  summary: string;
}
