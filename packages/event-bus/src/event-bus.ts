import { checkFunction } from '@tickwork/internal';
import type { EventBus, EventBusOptions, EventBusView } from './bus-types';
import { Channel } from './channel';
import { dispatch } from './dispatch';
import { checkName, checkOptions, disposedError } from './errors';
import { EventQueue } from './event-queue';
import {
  byCallOrder,
  type CallList,
  type ErrorHandler,
  type Listener,
  type ListenOptions,
  readOptions,
  type Unsubscribe,
} from './subscription';

/** A wildcard hears names made at run time too, whose call lists must not pile up. */
const MAX_CACHED = 10_000;

type AnyEvents = Record<string, unknown>;

/** Its methods are bound, so that they can be passed around. */
class BusView implements EventBusView<AnyEvents> {
  readonly on: ChannelBus['on'];
  readonly once: ChannelBus['once'];
  readonly onAny: ChannelBus['onAny'];
  readonly next: ChannelBus['next'];
  readonly listeners: ChannelBus['listeners'];
  readonly #bus: ChannelBus;

  constructor(bus: ChannelBus) {
    this.#bus = bus;
    this.on = bus.on.bind(bus);
    this.once = bus.once.bind(bus);
    this.onAny = bus.onAny.bind(bus);
    this.next = bus.next.bind(bus);
    this.listeners = bus.listeners.bind(bus);
  }

  get names(): string[] {
    return this.#bus.names;
  }

  get disposed(): boolean {
    return this.#bus.disposed;
  }
}

class ChannelBus implements EventBus<AnyEvents> {
  readonly #channels = new Map<string, Channel>();
  /** The channels whose call lists have been built, and must be again when the wildcards change. */
  readonly #cached = new Map<string, Channel>();
  readonly #total = { size: 0 };
  readonly #wildcards = new Channel(this.#total);
  readonly #queue = new EventQueue();
  readonly #onError: ErrorHandler | undefined;
  #disposed = false;

  readonly view: EventBusView<AnyEvents> = new BusView(this);

  constructor({ onError }: EventBusOptions<AnyEvents>) {
    if (onError !== undefined) checkFunction('onError', onError);
    this.#onError = onError;
  }

  get size(): number {
    return this.#total.size;
  }

  get queued(): number {
    return this.#queue.size;
  }

  get names(): string[] {
    return [...this.#channels].filter(([, { size }]) => size > 0).map(([name]) => name);
  }

  get disposed(): boolean {
    return this.#disposed;
  }

  on(name: string, listener: Listener, options?: ListenOptions): Unsubscribe {
    return this.#channel(name).on(listener, options);
  }

  once(name: string, listener: Listener, options?: ListenOptions): Unsubscribe {
    return this.#channel(name).once(listener, options);
  }

  onAny(listener: (name: string, payload: unknown) => void, options?: ListenOptions): Unsubscribe {
    this.#checkAlive();
    this.#forgetCalls();
    return this.#wildcards.on(listener as Listener, readOptions(options), () => this.#forgetCalls());
  }

  next(name: string, options?: ListenOptions): Promise<unknown> {
    return this.#channel(name).next(name, options);
  }

  listeners(name: string): string[] {
    checkName(name);
    const all = [...(this.#channels.get(name)?.live() ?? []), ...this.#wildcards.live()];
    return all
      .sort(byCallOrder)
      .map(({ details, listener }) => details?.label ?? (listener as Listener).name);
  }

  emit(name: string, payload?: unknown): void {
    const calls = this.#channels.get(name)?.calls ?? this.#rebuild(name);
    if (calls !== undefined) dispatch(calls, payload);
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
      checkName(name);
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
    if (this.#disposed) throw disposedError('bus');
  }

  #channel(name: string): Channel {
    return this.#channels.get(name) ?? this.#open(name);
  }

  #open(name: string): Channel {
    checkName(name);
    this.#checkAlive();
    // Forgetting empty channels keeps names made at run time from piling up.
    const channel = new Channel(this.#total, () => this.#channels.delete(name));
    this.#channels.set(name, channel);
    return channel;
  }

  #rebuild(name: string): CallList | undefined {
    checkName(name);
    if (this.#wildcards.size === 0 && !this.#channels.has(name)) return undefined;
    if (this.#cached.size >= MAX_CACHED) this.#forgetCalls();
    const channel = this.#channel(name);
    this.#cached.set(name, channel);
    return channel.rebuild(name, this.#onError, this.#wildcards.live());
  }

  /** Undoes what emits have cached. That costs no more than those emits did, so it adds constant time to each. */
  #forgetCalls(): void {
    for (const [name, channel] of this.#cached) {
      channel.outdate();
      if (channel.size === 0 && this.#channels.get(name) === channel) this.#channels.delete(name);
    }
    this.#cached.clear();
  }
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
  checkOptions(options);
  return new ChannelBus(options as EventBusOptions<AnyEvents>) as unknown as EventBus<Events>;
}
