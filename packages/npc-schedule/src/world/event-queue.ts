import { createEventBus, type EventBus, type Unsubscribe } from '@tickwork/event-bus';
import { combineErrors } from '@tickwork/internal';
import type { Clock } from '@tickwork/time-tracker';
import type { NpcEvents, Watcher } from '../api/reports';
import type { Npc } from './npc';
import { whereaboutsOf } from './reports';
import type { Roster } from './roster';

/** How often in a row listeners may answer events with commands that make more. */
const MAX_ROUNDS = 256;

/** An event that has happened, but that listeners have yet to hear. */
export type PendingEvent = [name: keyof NpcEvents, payload: unknown];

interface Watch {
  readonly scene: string;
  readonly watcher: Watcher;
  /** Who it has been told is there. */
  readonly present: Set<string>;
}

/**
 * Tells listeners and watchers what has happened. The rules only leave events here and never call the game's code, so every
 * callback finds the world whole, and may give any command.
 */
export class EventQueue {
  readonly bus: EventBus<NpcEvents> = createEventBus();
  readonly #clock: Clock;
  readonly #roster: Roster;
  readonly #watches = new Set<Watch>();
  /** The NPCs that watchers must hear about. */
  readonly #changed = new Map<string, Npc>();
  readonly #names: (keyof NpcEvents)[] = [];
  readonly #payloads: unknown[] = [];
  #count = 0;
  #delivered = 0;
  /** The pending events of a restored save. They wait for the next advance or command, since a restore fires none. */
  #backlog: readonly PendingEvent[] = [];
  #errors: unknown[] | undefined;
  #delivering = false;

  constructor(clock: Clock, roster: Roster) {
    this.#clock = clock;
    this.#roster = roster;
  }

  report<Name extends keyof NpcEvents>(name: Name, payload: NpcEvents[Name]): void {
    this.#names[this.#count] = name;
    this.#payloads[this.#count++] = payload;
  }

  /** Notes that an NPC looks different. */
  markChanged(npc: Npc): void {
    if (this.#watches.size > 0) this.#changed.set(npc.id, npc);
  }

  /** Notes everyone who walks in sight, since a skip has moved them on. */
  markWalkersChanged(): void {
    for (const { present } of this.#watches) {
      for (const npc of [...present].map((id) => this.#roster.find(id)))
        if (npc?.journey || npc?.stroll) this.markChanged(npc);
    }
  }

  readonly keepError = (error: unknown): void => {
    this.#errors ??= [];
    // A broken `walk` fails in the same way for everyone who asks.
    const last = this.#errors.at(-1);
    if (!(last instanceof Error && error instanceof Error && last.message === error.message))
      this.#errors.push(error);
  };

  watch(scene: string, watcher: Watcher): Unsubscribe {
    const watch = { scene, watcher, present: new Set<string>() };
    const stop = (): void => void this.#watches.delete(watch);
    this.#watches.add(watch);
    try {
      for (const npc of this.#roster.all)
        if (npc.scene === scene && !watch.present.has(npc.id)) this.#tell(watch, npc);
    } catch (error) {
      // The caller never gets the means to stop it.
      stop();
      throw error;
    }
    return stop;
  }

  /** Delivers all events, and then throws what callbacks threw. From inside a callback it does nothing: the outer call goes on. */
  flush(): void {
    if (this.#delivering) return;
    this.deliver();
    const errors = this.#errors;
    if (errors === undefined) return;
    this.#errors = undefined;
    throw combineErrors(errors, 'callbacks of the NPC world');
  }

  /** Like {@link flush}, but keeps the errors for that. */
  deliver(): void {
    if (this.#delivering) return;
    this.#delivering = true;
    for (
      let round = 0;
      this.#delivered < this.#count || (this.#changed.size > 0 && !this.#clock.skipping);
      round++
    ) {
      if (round === MAX_ROUNDS || this.#count > MAX_ROUNDS * (this.#roster.size + 100)) {
        const loop = this.#delivered < this.#count ? `"${this.#names[this.#delivered]}"` : 'a watcher';
        this.keepError(
          new RangeError(
            `Commands and their events go round in a loop, through ${loop}. Give one of them later, from a timer.`,
          ),
        );
        this.#changed.clear();
        break;
      }
      if (this.#delivered === this.#count) this.#tellWatchers();
      else for (const end = this.#count; this.#delivered < end; ) this.#emit(this.#delivered++);
    }
    this.#count = this.#delivered = 0;
    this.#delivering = false;
  }

  /** What a save made now must keep. */
  pending(): PendingEvent[] {
    const queued = this.#names
      .slice(this.#delivered, this.#count)
      .map((name, index): PendingEvent => [name, this.#payloads[this.#delivered + index]]);
    return [...this.#backlog, ...queued.filter(([, payload]) => payload !== undefined)];
  }

  /** Replaces the pending events, which a restore has made untrue, with those of its save. */
  restart(backlog: readonly PendingEvent[]): void {
    this.#payloads.fill(undefined);
    this.#backlog = backlog;
  }

  get hasBacklog(): boolean {
    return this.#backlog.length > 0;
  }

  /** Queues the backlog for delivery, and returns whether there was one. */
  takeUpBacklog(): boolean {
    if (!this.hasBacklog) return false;
    for (const [name, payload] of this.#backlog) this.report(name, payload as never);
    this.#backlog = [];
    return true;
  }

  dispose(): void {
    this.bus.dispose();
    this.#watches.clear();
    this.#changed.clear();
  }

  #emit(index: number): void {
    try {
      if (this.#payloads[index] !== undefined)
        this.bus.emit(this.#names[index], this.#payloads[index] as never);
    } catch (error) {
      this.keepError(error);
    }
  }

  #tellWatchers(): void {
    const changed = [...this.#changed.values()].sort((a, b) => (a.id < b.id ? -1 : 1));
    this.#changed.clear();
    for (const npc of changed) {
      // An NPC leaves one scene before it enters the next.
      for (const watch of [...this.#watches].sort(
        (a, b) => Number(b.present.has(npc.id)) - Number(a.present.has(npc.id)),
      )) {
        try {
          this.#tell(watch, npc);
        } catch (error) {
          this.keepError(error);
        }
      }
    }
  }

  #tell(watch: Watch, touched: Npc): void {
    if (!this.#watches.has(watch)) return;
    const { id } = touched;
    const npc = this.#roster.find(id);
    const isHere = npc?.scene === watch.scene && !npc.hidden;
    const wasHere = watch.present.has(id);
    if (isHere) watch.present.add(id);
    else if (!watch.present.delete(id)) return;
    watch.watcher[isHere ? (wasHere ? 'move' : 'enter') : 'leave']?.({
      id,
      ...whereaboutsOf(npc ?? touched, this.#clock),
    });
  }
}
