import type { ListenOptions, Unsubscribe } from './subscription';

/** An event's name and payload as one tuple, so that checking the name narrows the payload. */
export type EventArguments<Events> = {
  [Name in keyof Events & string]: [name: Name, payload: Events[Name]];
}[keyof Events & string];

/** The payload argument of `emit` and `enqueue`, which may be left out where the event carries nothing. */
export type PayloadArgument<Payload> = undefined extends Payload ? [payload?: Payload] : [payload: Payload];

/** The listening half of an {@link EventBus}, for code that must not emit. */
export interface EventBusView<Events> {
  /** The events that have listeners of their own, wildcards aside. */
  readonly names: string[];
  /** Whether the bus has been disposed. */
  readonly disposed: boolean;
  /** Subscribes to one event. A function subscribed twice is called twice, and each subscription ends by itself. */
  on<Name extends keyof Events & string>(
    name: Name,
    listener: (payload: Events[Name]) => void,
    options?: ListenOptions,
  ): Unsubscribe;
  /** Subscribes for one emit. */
  once<Name extends keyof Events & string>(
    name: Name,
    listener: (payload: Events[Name]) => void,
    options?: ListenOptions,
  ): Unsubscribe;
  /** Subscribes to every event. It takes its turn among the other listeners by priority and order of subscription. */
  onAny(listener: (...event: EventArguments<Events>) => void, options?: ListenOptions): Unsubscribe;
  /** Subscribes to every event with a listener that takes only the name. */
  onAny(listener: (name: keyof Events & string) => void, options?: ListenOptions): Unsubscribe;
  /** The payload of the next emit. Rejects if `options.signal` aborts or the listeners are cleared first. */
  next<Name extends keyof Events & string>(name: Name, options?: ListenOptions): Promise<Events[Name]>;
  /** The labels of the listeners that an emit would call now, in order, wildcards included. */
  listeners(name: keyof Events & string): string[];
}

/** Many named events with their listeners, and a queue for events that should wait. */
export interface EventBus<Events> extends EventBusView<Events> {
  /** The number of listeners over all events, wildcards included. */
  readonly size: number;
  /** The number of events that wait for a flush. */
  readonly queued: number;
  /** An object that can only listen to this bus. */
  readonly view: EventBusView<Events>;
  /**
   * Calls the listeners now, depth first. One removed meanwhile is skipped, and one added waits for the next emit.
   *
   * @throws What a listener threw, after the rest have run (an `AggregateError` for several), unless
   * {@link EventBusOptions.onError} takes it.
   */
  emit<Name extends keyof Events & string>(name: Name, ...payload: PayloadArgument<Events[Name]>): void;
  /** Keeps an event for the next {@link flush}. The payload is not copied. */
  enqueue<Name extends keyof Events & string>(name: Name, ...payload: PayloadArgument<Events[Name]>): void;
  /**
   * Emits the queued events in order. What is enqueued meanwhile waits for the next flush, and a flush from
   * inside a flush does nothing.
   *
   * @throws What the emits threw, after all events have been delivered.
   */
  flush(): void;
  /** Removes the listeners of one event or, without a name, every listener and every queued event. */
  clear(name?: keyof Events & string): void;
  /** Clears the bus for good: later emits reach nobody, and subscribing throws. */
  dispose(): void;
}

/** Options of {@link createEventBus}. */
export interface EventBusOptions<Events> {
  /** Receives each error that a listener throws, after all listeners have run, so that `emit` does not throw. */
  onError?: (error: unknown, name: keyof Events & string) => void;
}
