// How an NPC follows its timetable. Everything here happens at the clock's present tick, on a turn or a command, and depends on
// nothing but the NPC's state, the facts and the doors. That is why frame rate, watching and skipping make no difference.
import type { NpcEvent } from '../api/reports';
import { samePoint } from '../content/values';
import type { Rule } from '../timetable/rule';
import type { Site } from '../timetable/site';
import type { Stage } from '../timetable/stage';
import { Ruling } from '../timetable/timetable';
import type { EventQueue } from './event-queue';
import type { Stretch } from './journey';
import type { Npc } from './npc';
import { withData } from './reports';
import { roam } from './roaming';
import type { Roster } from './roster';
import type { Seating } from './seating';

/** Where the rules leave their events. */
export type EventSink = Pick<EventQueue, 'report'>;

/** Moves NPCs on. */
export class Rules {
  readonly #sink: EventSink;
  readonly #stage: Stage;
  readonly #roster: Roster;
  readonly #queue: EventQueue;
  readonly #seating: Seating;
  readonly #ruling = new Ruling();

  constructor(stage: Stage, roster: Roster, seating: Seating, queue: EventQueue, sink: EventSink = queue) {
    this.#sink = sink;
    this.#seating = seating;
    this.#stage = stage;
    this.#roster = roster;
    this.#queue = queue;
  }

  /** Puts a new NPC at the place of its row in force. */
  place(npc: Npc): void {
    const { rule } = this.#lookUp(npc);
    this.#seating.setGoal(npc, this.#seating.goalFor(npc, rule));
    this.#takeExtras(npc, rule);
    npc.activity = rule?.activity;
    npc.standAt(npc.goal ?? npc.agenda.home);
    npc.hidden ||= npc.goal === undefined;
    this.#roam(npc);
    this.#queue.markChanged(npc);
    this.schedule(npc);
  }

  /** Does all that is due for an NPC. A walk that ends now counts before a row that starts now. */
  takeTurn(npc: Npc): void {
    this.#walkOn(npc);
    if (npc.nextLookUp <= this.#stage.clock.ticks && this.#followTimetable(npc)) this.#walkOn(npc);
    this.#roam(npc);
    this.schedule(npc);
  }

  /** Reads an NPC's timetable again, since its rows or the facts have changed. */
  reconsider(npc: Npc): void {
    npc.nextLookUp = -1;
    this.takeTurn(npc);
  }

  /** The same for several. All are marked first, so that a seat which one of them leaves is free for the others. */
  reconsiderAll(npcs: readonly Npc[]): void {
    for (const npc of npcs) npc.nextLookUp = -1;
    for (const npc of npcs) this.takeTurn(npc);
  }

  /** Stops an NPC where it is. */
  halt(npc: Npc): void {
    npc.halt(this.#stage.clock.ticks);
    this.#regainFooting(npc);
    this.#queue.markChanged(npc);
    this.schedule(npc);
  }

  /** Keeps a standing NPC out of what is built, and puts it back on its place once that is free. */
  stepOut(npc: Npc): void {
    if (npc.journey || npc.takenOver) return;
    if (npc.stroll) this.halt(npc);
    const { position } = npc.wayfinder.spotOf(npc.strayed ? npc : (npc.site ?? npc));
    if (samePoint(position, npc.position)) return;
    npc.position = position;
    this.#queue.markChanged(npc);
  }

  /** Finds a new way from where an NPC is, to the goal that it has now. */
  replan(npc: Npc): void {
    if (npc.journey) this.halt(npc);
    if (npc.nextLookUp > this.#stage.clock.ticks || !this.#followTimetable(npc)) this.#setOff(npc);
    this.takeTurn(npc);
  }

  schedule(npc: Npc): void {
    const { journey, stroll, nextLookUp } = npc;
    const due = journey ? npc.legEndsAt : stroll ? npc.endOf(stroll) : npc.strollAt;
    this.#roster.schedule(npc, due === undefined ? nextLookUp : Math.min(due, nextLookUp));
  }

  #roam(npc: Npc): void {
    if ((npc.roam > 0 || npc.strayed) && roam(npc, this.#stage)) this.#queue.markChanged(npc);
  }

  /** Takes up a rule's choice, radius and data, and returns whether the data is new. */
  #takeExtras(npc: Npc, rule: Rule | undefined): boolean {
    const extras = rule?.extras;
    const isNewData = extras?.data !== npc.data && JSON.stringify(extras?.data) !== JSON.stringify(npc.data);
    const radius = extras?.roam ?? 0;
    if (radius !== npc.roam && !npc.journey) npc.halt(this.#stage.clock.ticks);
    if (radius !== npc.roam || isNewData) this.#queue.markChanged(npc);
    npc.choiceKey = extras?.choiceKey;
    npc.roam = radius;
    npc.data = extras?.data;
    return isNewData;
  }

  #lookUp(npc: Npc): Ruling {
    const { ticks, ticksPerMinute } = this.#stage.clock;
    const minute = Math.floor(ticks / ticksPerMinute);
    npc.agenda.settlePlan(minute);
    const ruling = npc.agenda.lookUp(minute, this.#ruling);
    npc.nextLookUp = ruling.next * ticksPerMinute;
    return ruling;
  }

  /** Takes up the row in force, and returns whether that made the NPC look for a way. */
  #followTimetable(npc: Npc): boolean {
    const { ticks, ticksPerMinute } = this.#stage.clock;
    const { rule, stated } = this.#lookUp(npc);
    const goal = this.#seating.goalFor(npc, rule);
    if (goal === npc.goal && rule?.activity === npc.activity) {
      if (this.#takeExtras(npc, rule) && npc.progress === 'met')
        this.#sink.report('activityChanged', this.#eventOf(npc));
      return false;
    }

    if (npc.progress !== 'met') this.#sink.report('missed', this.#eventOf(npc));
    const walksOn = npc.journey !== undefined && goal === npc.goal;
    const isThere = goal === undefined ? npc.hidden : goal === npc.site;
    const isNewActivity = this.#takeExtras(npc, rule) || rule?.activity !== npc.activity;
    this.#seating.setGoal(npc, goal);
    npc.activity = rule?.activity;
    npc.lateBy = 0;
    npc.blockedBy = undefined;
    npc.progress = isThere ? 'met' : walksOn ? 'departed' : 'new';
    this.#queue.markChanged(npc);
    if (isThere && goal !== undefined) npc.hidden = goal.offstage && (npc.hidden || npc.isFree);
    if (isThere && isNewActivity) this.#sink.report('activityChanged', this.#eventOf(npc));

    if (!isThere && !walksOn) {
      if (npc.journey || npc.roam > 0 || npc.strayed) npc.halt(ticks);
      this.#setOff(npc, rule);
    }
    if (rule?.leads !== undefined && !this.#isResumed(npc, rule, stated))
      npc.expectedAt = stated * ticksPerMinute;
    else if (npc.journey) npc.expectedAt = npc.endOf(npc.journey);
    else
      npc.expectedAt =
        ticks + (goal === undefined || isThere ? 0 : npc.ticksFor(npc.wayfinder.openMetresFrom(npc, goal)));
    return !isThere && !walksOn;
  }

  /** Whether a row's stated time has passed with the row in force, so that going back to it now is not being late for it. */
  #isResumed({ agenda }: Npc, rule: Rule, stated: number): boolean {
    const { minutes } = this.#stage.clock;
    // Errands are left aside, since those that are over are forgotten.
    return (
      stated < minutes && agenda.timetableAt(Math.floor(minutes)).lookUp(stated, this.#ruling).rule === rule
    );
  }

  /** Starts a standing NPC toward its goal, if it is free and has a way. */
  #setOff(npc: Npc, rule?: Rule): void {
    const { goal } = npc;
    this.#regainFooting(npc);
    if (!npc.isFree) return;
    if (goal === undefined || goal === npc.site) {
      npc.hidden = goal?.offstage ?? true;
      npc.progress = 'met';
      npc.blockedBy = undefined;
      this.#queue.markChanged(npc);
      return;
    }
    const way =
      npc.site && !npc.strayed ? npc.wayfinder.between(npc.site, goal, rule) : npc.wayfinder.from(npc, goal);
    if (Array.isArray(way)) {
      this.#block(npc, way);
      return;
    }
    npc.embark(way, this.#stage.clock.ticks);
    npc.site = npc.blockedBy = undefined;
    npc.hidden = npc.strayed = false;
    this.#queue.markChanged(npc);
    if (npc.progress === 'new') this.#sink.report('departed', this.#eventOf(npc));
    npc.progress = 'departed';
  }

  /** Puts a standing NPC back on the ground if it would be stranded: inside a hill, or half way along a link. */
  #regainFooting(npc: Npc): void {
    if (npc.site || npc.takenOver) return;
    const footing = npc.wayfinder.findFooting(npc, [npc.goal, npc.agenda.home]);
    if (!footing) return;
    npc.position = footing;
    this.#queue.markChanged(npc);
  }

  #block(npc: Npc, doors: string[]): void {
    if (JSON.stringify(npc.blockedBy) === JSON.stringify(doors)) return;
    npc.blockedBy = doors;
    this.#queue.markChanged(npc);
    this.#sink.report('blocked', { ...this.#eventOf(npc), doors: [...doors] });
  }

  /** Takes an NPC through the doors, and to the goal, that it has reached. */
  #walkOn(npc: Npc): void {
    const { ticks, ticksPerMinute } = this.#stage.clock;
    while (npc.journey !== undefined && npc.legEndsAt <= ticks) {
      const goal = npc.goal as Site;
      this.#queue.markChanged(npc);
      if (npc.ahead === undefined) {
        npc.standAt(goal);
        npc.progress = 'met';
        npc.lateBy = Math.max(ticks - npc.expectedAt, 0);
        this.#sink.report(
          'arrived',
          withData(
            {
              npc: npc.id,
              minutes: this.#stage.clock.minutes,
              scene: npc.scene,
              place: goal.name,
              activity: npc.activity ?? null,
              late: npc.lateBy / ticksPerMinute,
            },
            npc,
          ),
        );
      } else this.#cross(npc, npc.ahead, goal);
    }
  }

  #cross(npc: Npc, next: Stretch, goal: Site): void {
    const { id, scene: from, activity = null } = npc;
    const { door } = next;
    npc.enterLeg(npc.leg + 1, next);
    npc.scene = next.scene;
    const { minutes } = this.#stage.clock;
    this.#sink.report(
      'changedScene',
      withData({ npc: id, minutes, scene: npc.scene, place: goal.name, activity, from, door }, npc),
    );
  }

  #eventOf(npc: Npc): NpcEvent<string, string, string> {
    const { id, scene, goal, activity = null } = npc;
    return withData(
      { npc: id, minutes: this.#stage.clock.minutes, scene, place: goal?.name ?? null, activity },
      npc,
    );
  }
}
