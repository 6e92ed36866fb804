import { createScope } from '@tickwork/event-bus';
import type { Stage } from '../timetable/stage';
import type { EventQueue } from './event-queue';
import type { Npc } from './npc';
import type { Roster } from './roster';
import type { Rules } from './rules';

/** The world reacts before the game's own listeners, so that they find it up to date. */
const FIRST = { priority: Infinity, label: 'NPC world' };

/**
 * Gives NPCs their turns from the clock, and lets them answer changes to the time and the doors. It tells those changes by
 * the two revisions, since `restore` fires no event and another world's listeners may run before this world has heard.
 */
export class ClockSync {
  readonly #stage: Stage;
  readonly #roster: Roster;
  readonly #rules: Rules;
  readonly #queue: EventQueue;
  readonly #scope = createScope();
  /** The last time that the NPCs have lived through. */
  #ticks = 0;
  #clockRevision = 0;
  #mapRevision = 0;
  /** Whether the item that the clock was last offered is catching up, rather than a turn. */
  #offersCatchUp = false;

  constructor(stage: Stage, roster: Roster, rules: Rules, queue: EventQueue) {
    this.#stage = stage;
    this.#roster = roster;
    this.#rules = rules;
    this.#queue = queue;
    this.markSynced();

    const { clock, map } = stage;
    const react = (): void => {
      this.catchUp();
      queue.flush();
    };
    const afterSkip = (): void => {
      queue.markWalkersChanged();
      queue.flush();
    };
    this.#scope.add(clock.attach(this));
    this.#scope.add(clock.events.on('skipped', afterSkip, FIRST));
    this.#scope.add(clock.events.on('timeSet', react, FIRST));
    this.#scope.add(map.events.on('opened', react, FIRST));
    this.#scope.add(map.events.on('closed', react, FIRST));
    this.#scope.add(map.events.on('invalidated', ({ scene }) => this.#rewalk(scene), FIRST));
  }

  /** Whether the time or the doors have changed without the NPCs' answer. */
  get isBehind(): boolean {
    const { clock, map } = this.#stage;
    return clock.revision !== this.#clockRevision || map.revision !== this.#mapRevision;
  }

  nextTick(): number {
    this.#offersCatchUp = this.isBehind || this.#queue.hasBacklog;
    if (this.#offersCatchUp) return 0;
    this.#ticks = this.#stage.clock.ticks;
    return this.#roster.nextDue();
  }

  runNext(): void {
    if (this.#offersCatchUp) this.catchUp();
    else {
      const npc = this.#roster.takeNext();
      if (npc) this.#rules.takeTurn(npc);
    }
    this.#queue.flush();
  }

  /** Notes that the NPCs fit the clock and the map as they stand. */
  markSynced(): void {
    const { clock, map } = this.#stage;
    this.#ticks = clock.ticks;
    this.#clockRevision = clock.revision;
    this.#mapRevision = map.revision;
  }

  /** Does what must come before anything new. What listeners throw waits for the queue's flush. */
  catchUp(): void {
    const { clock, map } = this.#stage;
    const jump = clock.revision === this.#clockRevision ? 0 : clock.ticks - this.#ticks;
    const doorsChanged = map.revision !== this.#mapRevision;
    if (jump !== 0) {
      // As in a save, what was over stays over, even if time goes back.
      this.#stage.errands.dropEnded((clock.ticks - jump) / clock.ticksPerMinute);
      for (const npc of this.#roster.all) {
        npc.agenda.readErrands();
        npc.nextLookUp = -1;
      }
    }
    this.markSynced();
    const hadBacklog = this.#queue.takeUpBacklog();
    if (jump !== 0) for (const npc of this.#roster.all) this.#startAfresh(npc, jump);
    else if (doorsChanged) for (const npc of this.#roster.all) this.#heedDoors(npc);
    else if (!hadBacklog) return;
    this.#queue.deliver();
  }

  dispose(): void {
    this.#scope.dispose();
  }

  /** Nobody walks through a jump in time: each sets off from where it was, for the goal of the new time. */
  #startAfresh(npc: Npc, jump: number): void {
    npc.halt(this.#stage.clock.ticks - jump);
    npc.expectedAt += jump;
    this.#rules.replan(npc);
  }

  /** A walker keeps its way when a door opens, and changes it only if a door ahead closes. */
  #heedDoors(npc: Npc): void {
    const { map } = this.#stage;
    if (npc.blockedBy || npc.journey?.doors.some(({ id }, leg) => leg >= npc.leg && !map.isOpen(id)))
      this.#rules.replan(npc);
  }

  #rewalk(scene: string): void {
    this.#stage.epoch++;
    // This event accounts for one revision; any other change is still to be caught up with.
    this.#mapRevision = Math.min(this.#mapRevision + 1, this.#stage.map.revision);
    this.catchUp();
    for (const npc of this.#roster.all) {
      npc.nextLookUp = -1;
      if (npc.scene === scene) this.#rules.stepOut(npc);
      if (npc.blockedBy || npc.journey?.scenes.includes(scene, npc.leg)) this.#rules.replan(npc);
      else this.#rules.takeTurn(npc);
    }
    this.#queue.flush();
  }
}
