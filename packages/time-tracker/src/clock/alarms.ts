import { createEventBus, type EventBus, type Unsubscribe } from '@tickwork/event-bus';
import type { Timestamp } from '../calendar/types';
import type { Entry } from './due-queue';
import { fromJson } from './json';
import type { Timeline } from './timeline';
import type { ClockEvents, SavedAlarm } from './types';

/** One-off timers made of a name and data, which a save can hold. */
export class Alarms {
  readonly #timeline: Timeline;
  readonly #events: EventBus<ClockEvents>;
  readonly #handlers: EventBus<Record<string, { json: string | undefined; now: Timestamp }>>;

  constructor(timeline: Timeline, events: EventBus<ClockEvents>) {
    this.#timeline = timeline;
    this.#events = events;
    this.#handlers = createEventBus({ onError: timeline.failures.add });
  }

  set(name: string, due: number, json: string | undefined): Unsubscribe {
    const run = (now: Timestamp): void => {
      if (this.#handlers.listeners(name).length > 0) this.#handlers.emit(name, { json, now });
      else this.#events.emit('alarmUnheard', { name, data: fromJson(json) });
    };
    return this.#timeline.add({ kind: 'alarm', label: name, run, json }, due);
  }

  on(name: string, handler: (data: unknown, now: Timestamp) => void): Unsubscribe {
    return this.#handlers.on(name, ({ json, now }) => handler(fromJson(json), now));
  }

  cancel(name: string, matches?: (data: unknown) => boolean): number {
    const chosen = this.#entries().filter(
      ({ label, json }) => label === name && (!matches || matches(fromJson(json))),
    );
    for (const entry of chosen) this.#timeline.queue.remove(entry);
    return chosen.length;
  }

  save(): SavedAlarm[] {
    return this.#entries().map(({ label: name, due: ticks, json }) =>
      json === undefined ? { name, ticks } : { name, ticks, data: fromJson(json) },
    );
  }

  dispose(): void {
    this.#handlers.dispose();
  }

  #entries(): Entry[] {
    return this.#timeline.queue.list().filter(({ kind }) => kind === 'alarm');
  }
}
