import { createEventBus, type EventBus, type Unsubscribe } from '@tickwork/event-bus';
import type { Timestamp } from '../calendar/types';
import { TICKS_PER_MINUTE } from '../ticks';
import { ChurnMap } from './churn-map';
import type { Entry } from './due-queue';
import { copyData } from './json';
import type { Timeline } from './timeline';
import type { AlarmKey, ClockEvents, PendingAlarm, SavedAlarm } from './types';

/** The pending alarms of one name. */
interface Group {
  /** In the order in which they were set. */
  readonly all: Set<Entry>;
  readonly byKey: ChurnMap<AlarmKey, Entry>;
}

/** One-off timers made of a name, data and perhaps a key, which a save can hold. */
export class Alarms {
  readonly #timeline: Timeline;
  readonly #events: EventBus<ClockEvents>;
  readonly #handlers: EventBus<Record<string, { data: unknown; now: Timestamp }>>;
  #groups = new ChurnMap<string, Group>();

  constructor(timeline: Timeline, events: EventBus<ClockEvents>) {
    this.#timeline = timeline;
    this.#events = events;
    this.#handlers = createEventBus({ onError: timeline.failures.add });
  }

  /** Keeps `data`, which must be a copy of its own. */
  set(name: string, due: number, data: unknown, key?: AlarmKey): Unsubscribe {
    const run = (now: Timestamp): void => {
      this.#remove(entry);
      if (this.#handlers.listeners(name).length > 0) this.#handlers.emit(name, { data, now });
      else this.#events.emit('alarmUnheard', { name, data: copyData(data) });
    };
    // Queued first, so that a refusal leaves the alarm that it would replace.
    const entry = this.#timeline.insert({ kind: 'alarm', label: name, run, data, key }, due);
    if (key !== undefined) this.cancelKey(name, key);
    const group = this.#groups.get(name) ?? { all: new Set(), byKey: new ChurnMap() };
    this.#groups.set(name, group);
    group.all.add(entry);
    if (key !== undefined) group.byKey.set(key, entry);
    return () => this.#remove(entry);
  }

  on(name: string, handler: (data: unknown, now: Timestamp) => void): Unsubscribe {
    return this.#handlers.on(name, ({ data, now }) => handler(copyData(data), now));
  }

  find(name: string, key: AlarmKey): PendingAlarm | undefined {
    const entry = this.#groups.get(name)?.byKey.get(key);
    return entry && { due: entry.due / TICKS_PER_MINUTE, ticks: entry.due, data: copyData(entry.data) };
  }

  cancelKey(name: string, key: AlarmKey): boolean {
    const entry = this.#groups.get(name)?.byKey.get(key);
    if (entry) this.#remove(entry);
    return entry !== undefined;
  }

  cancel(name: string, matches?: (data: unknown) => boolean): number {
    // All are chosen before any goes, and from a copy, since `matches` may throw or set alarms.
    const all = [...(this.#groups.get(name)?.all ?? [])];
    const chosen = matches ? all.filter(({ data }) => matches(copyData(data))) : all;
    for (const entry of chosen) this.#remove(entry);
    return chosen.length;
  }

  save(): SavedAlarm[] {
    return this.#timeline.queue
      .list(({ kind }) => kind === 'alarm')
      .map(({ label: name, due: ticks, data, key }) => {
        const alarm: SavedAlarm = { name, ticks };
        if (data !== undefined) alarm.data = copyData(data);
        if (key !== undefined) alarm.key = key;
        return alarm;
      });
  }

  /** Forgets all alarms, once they have been taken off the timeline. */
  forget(): void {
    this.#groups = new ChurnMap();
  }

  dispose(): void {
    this.forget();
    this.#handlers.dispose();
  }

  #remove(entry: Entry): void {
    const group = this.#groups.get(entry.label);
    if (!group?.all.delete(entry)) return;
    this.#timeline.queue.remove(entry);
    if (entry.key !== undefined) group.byKey.delete(entry.key);
    if (group.all.size === 0) this.#groups.delete(entry.label);
  }
}
