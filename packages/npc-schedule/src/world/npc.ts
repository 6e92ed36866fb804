import type { Vec3 } from '@tickwork/scene-routing';
import type { RowData } from '../api/content';
import type { NpcInput } from '../api/plans';
import type { NpcStatus } from '../api/reports';
import { DEFAULT_SPEED } from '../content/values';
import { Agenda } from '../timetable/agenda';
import type { Site } from '../timetable/site';
import type { Stage } from '../timetable/stage';
import { endOfLeg, type Journey, type LegEnd, restOfLeg, type Stretch } from './journey';
import type { Wayfinder } from './wayfinder';

/** In ticks. A walk that rounding leaves a hair over a whole number must not take one more. */
const TOLERANCE = 1e-6;
const NO_HOLDS: readonly string[] = [];

/** Game minutes on foot, or the doors that bar the way. */
export type Walk = number | readonly string[];

/** One NPC's logical state. Times are in ticks. A walker's position is not stored: it follows from the time. */
export class Npc {
  // What every turn reads comes first, so that it lies together in memory.
  /** Its place in the order of names. */
  rank = 0;
  /** When it next needs a turn; undefined while it is not queued. */
  due: number | undefined;
  /** When its timetable must next be read. */
  nextLookUp = 0;
  journey: Journey | undefined;
  leg = 0;
  /** What comes after that leg, and when. They mean nothing without a journey. */
  ahead: Stretch | undefined;
  legEndsAt = 0;
  startedAt = 0;
  readonly ticksPerMetre: number;
  readonly id: string;
  scene: string;
  /** Its goal. No site means offstage on the spot. */
  goal: Site | undefined;
  activity: string | undefined;
  data: RowData | undefined;
  /** The metres from its spot within which it strolls. */
  roam = 0;
  /** Whether it has strolled off its spot. It still counts as being at `site`. */
  strayed = false;
  /** A walk about its place, which began at `startedAt`. */
  stroll: Journey | undefined;

  readonly wayfinder: Wayfinder;
  readonly speed: number;
  readonly agenda: Agenda;
  /** As the content or `add` gave it. */
  readonly original: NpcInput;
  /** The same, unless the game has rescheduled it. */
  definition: NpcInput;
  /** Whether the game added it, so that a save must hold its definition. */
  isAdded = false;
  /** Where it stands, while it has no journey. */
  position: Vec3;
  /** The place that it stands at. */
  site: Site | undefined;
  hidden = false;
  holds: readonly string[] = NO_HOLDS;
  takenOver = false;
  blockedBy: readonly string[] | undefined;
  /** The choice of places that its goal was picked from. */
  choiceKey: string | undefined;
  /** When it next strolls, if that is settled. */
  strollAt: number | undefined;
  /** How far it has come toward the goal. */
  progress: 'new' | 'departed' | 'met' = 'met';
  /** When it should meet the goal. */
  expectedAt = 0;
  /** How much later it did. */
  lateBy = 0;

  readonly #stage: Stage;

  /** Makes it at home. `definition` is checked, and its own copy. */
  constructor(stage: Stage, id: string, definition: NpcInput, wayfinder: Wayfinder) {
    const { clock } = stage;
    this.#stage = stage;
    this.id = id;
    this.wayfinder = wayfinder;
    this.speed = definition.speed ?? DEFAULT_SPEED;
    this.ticksPerMetre = (clock.ticksPerMinute * clock.minutesPerSecond) / this.speed;
    this.original = this.definition = definition;
    this.agenda = new Agenda(stage, id, definition, (from, to) => {
      const walk = this.walkBetween(from, to);
      return typeof walk === 'number' ? Math.ceil(walk) : 0;
    });
    this.site = this.agenda.home;
    this.scene = this.site.scene;
    this.position = this.site.position;
  }

  get status(): NpcStatus {
    if (this.takenOver) return 'taken-over';
    if (this.hidden) return 'offstage';
    if (this.holds.length > 0) return 'held';
    return this.journey ? 'walking' : this.blockedBy ? 'blocked' : 'at';
  }

  /** Whether its timetable may move it. */
  get isFree(): boolean {
    return !this.takenOver && this.holds.length === 0;
  }

  /** Gives it other rows and plans, which have been checked. */
  redefine(definition: NpcInput): void {
    this.definition = definition;
    this.agenda.read(definition);
  }

  /** Its walk between two places, with all doors open. */
  walkBetween(from: Site, to: Site): Walk {
    const way = this.wayfinder.openBetween(from, to);
    return typeof way === 'number' ? this.ticksFor(way) / this.#stage.clock.ticksPerMinute : way;
  }

  ticksFor(metres: number): number {
    return Math.max(Math.ceil(metres * this.ticksPerMetre - TOLERANCE), 0);
  }

  /** When it finishes its journey or its stroll. */
  endOf({ metres }: Journey): number {
    return this.startedAt + this.ticksFor(metres);
  }

  /** Puts it on a leg of a journey that began at `startedAt`. */
  embark(journey: Journey, startedAt: number, leg = 0): void {
    this.journey = journey;
    this.startedAt = startedAt;
    this.enterLeg(leg, endOfLeg(journey, leg));
  }

  enterLeg(leg: number, { end, next }: LegEnd): void {
    this.leg = leg;
    this.ahead = next;
    this.legEndsAt = this.startedAt + this.ticksFor(end);
  }

  /** Where it is at a time, followed by the rest of its walk in this scene. */
  pathAt(ticks: number): Vec3[] {
    const metres = (ticks - this.startedAt) / this.ticksPerMetre;
    if (this.journey) return restOfLeg(this.journey, this.leg, metres);
    return this.stroll ? restOfLeg(this.stroll, 0, metres) : [this.position];
  }

  /** Ends its journey or stroll where it is at a time. */
  halt(ticks: number): void {
    [this.position] = this.pathAt(ticks);
    this.journey = this.stroll = this.strollAt = undefined;
  }

  /** Stands it at a place. */
  standAt(site: Site): void {
    this.site = site;
    this.scene = site.scene;
    this.position = this.wayfinder.spotOf(site).position;
    this.hidden = site.offstage;
    this.strayed = false;
    this.journey = this.blockedBy = undefined;
  }
}
