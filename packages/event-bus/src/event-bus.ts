import type { EventBus, EventBusOptions, EventBusView } from './bus-types';
import { Channel } from './channel';
import { dispatch, type ErrorHandler } from './dispatch';
import { checkFunction } from './errors';
import { EventQueue } from './event-queue';
import type { Listener, ListenOptions, Subscription, Unsubscribe } from './subscription';

type AnyEvents = Record<string, unknown>;

class ChannelBus implements EventBus<AnyEvents> {
  readonly #channels = new Map<string, Channel>();
  readonly #wildcards = new Channel();
  readonly #queue = new EventQueue();
  readonly #onError: ErrorHandler | undefined;
  #disposed = false;

  readonly view: EventBusView<AnyEvents> = {
    on: this.on.bind(this),
    once: this.once.bind(this),
    onAny: this.onAny.bind(this),
    next: this.next.bind(this),
    listeners: this.listeners.bind(this),
  };

  constructor({ onError }: EventBusOptions<AnyEvents>) {
    if (onError !== undefined) checkFunction('onError', onError);
    this.#onError = onError;
  }

  get size(): number {
    let size = this.#wildcards.size;
    for (const channel of this.#channels.values()) size += channel.size;
    return size;
  }

  get queued(): number {
    return this.#queue.size;
  }

  on(name: string, listener: Listener, options?: ListenOptions): Unsubscribe {
    return this.#channel(name).on(listener, options);
  }

  once(name: string, listener: Listener, options?: ListenOptions): Unsubscribe {
    return this.#channel(name).once(listener, options);
  }

  onAny(listener: (name: string, payload: unknown) => void, options?: ListenOptions): Unsubscribe {
    this.#checkAlive();
    for (const channel of this.#channels.values()) channel.calls = undefined;
    return this.#wildcards.on(listener as Listener, options);
  }

  next(name: string, options?: ListenOptions): Promise<unknown> {
    return this.#channel(name).next(name, options);
  }

  listeners(name: string): string[] {
    const wildcards = this.#wildcards.sorted();
    const all = this.#channels.get(name)?.sorted(wildcards) ?? wildcards;
    return all.map(({ label, listener }) => label ?? listener.name);
  }

  emit(name: string, payload?: unknown): void {
    const calls = this.#channels.get(name)?.calls ?? this.#rebuild(name);
    if (calls !== undefined) dispatch(calls, name, payload, this.#onError);
  }

  enqueue(name: string, payload?: unknown): void {
    checkName(name);
    if (!this.#disposed) this.#queue.add(name, payload);
  }

  flush(): void {
    this.#queue.flush(this);
  }

  clear(name?: string): void {
    if (name !== undefined) {
      this.#channels.get(name)?.clear();
      return;
    }
    for (const channel of this.#channels.values()) channel.clear();
    this.#channels.clear();
    this.#wildcards.clear();
    this.#queue.clear();
  }

  dispose(): void {
    this.#disposed = true;
    this.clear();
  }

  #checkAlive(): void {
    if (this.#disposed)
      throw new Error('Cannot subscribe to a disposed bus. Use clear() on a bus that is used again.');
  }

  #channel(name: string): Channel {
    return this.#channels.get(name) ?? this.#open(name);
  }

  #open(name: string): Channel {
    checkName(name);
    this.#checkAlive();
    // Forgetting empty channels keeps names made at run time from piling up.
    const channel = new Channel(() => this.#channels.delete(name));
    this.#channels.set(name, channel);
    return channel;
  }

  #rebuild(name: string): readonly Subscription[] | undefined {
    checkName(name);
    if (this.#wildcards.size === 0 && !this.#channels.has(name)) return undefined;
    const channel = this.#channel(name);
    channel.calls = channel.sorted(this.#wildcards.sorted().map((wildcard) => bindName(wildcard, name)));
    return channel.calls;
  }
}

/** Reads `wildcard.listener` at each call, so that unsubscribing it need not visit every channel. */
function bindName(wildcard: Subscription, name: string): Subscription {
  return { ...wildcard, listener: (payload) => wildcard.listener.call(undefined, name, payload) };
}

function checkName(name: unknown): void {
  if (typeof name !== 'string')
    throw new TypeError(`An event's name must be a string, but is ${String(name)}.`);
}

/**
 * Creates a bus.
 *
 * @typeParam Events - Each event's name and payload type; `void` for an event that carries nothing.
 * @example
 * {@includeCode ../examples/start.ts}
 */
export function createEventBus<Events extends object = Record<string, unknown>>(
  options: EventBusOptions<Events> = {},
): EventBus<Events> {
  return new ChannelBus(options as EventBusOptions<AnyEvents>) as unknown as EventBus<Events>;
}
