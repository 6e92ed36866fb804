import { checkFunction } from '@tickwork/internal';
import { Channel } from './channel';
import { dispatch } from './dispatch';
import { checkName, checkOptions, disposedError } from './errors';
import type { ErrorHandler, Listener, ListenOptions, Unsubscribe } from './subscription';

/** The listening half of a {@link Signal}, for code that must not emit. */
export interface SignalView<T = void> {
  /** Subscribes. A function subscribed twice is called twice, and each subscription ends by itself. */
  on(listener: (payload: T) => void, options?: ListenOptions): Unsubscribe;
  /** Subscribes for one emit. */
  once(listener: (payload: T) => void, options?: ListenOptions): Unsubscribe;
  /** The payload of the next emit. Rejects if `options.signal` aborts or the listeners are cleared first. */
  next(options?: ListenOptions): Promise<T>;
}

/** One event with its listeners. */
export interface Signal<T = void> extends SignalView<T> {
  /** The number of listeners. */
  readonly size: number;
  /** Whether {@link dispose} has been called. */
  readonly disposed: boolean;
  /** An object that can only listen to this signal. */
  readonly view: SignalView<T>;
  /**
   * Calls the listeners now. One removed meanwhile is skipped, and one added waits for the next emit.
   *
   * @throws What a listener threw, after the rest have run (an `AggregateError` for several), unless
   * {@link SignalOptions.onError} takes it.
   */
  emit(payload: T): void;
  /** Removes every listener. */
  clear(): void;
  /** Clears the signal for good: later emits reach nobody, and subscribing throws. */
  dispose(): void;
}

/** Options of {@link createSignal}. */
export interface SignalOptions {
  /** The signal's name in error messages. */
  name?: string;
  /** Receives each error that a listener throws, after all listeners have run, so that `emit` does not throw. */
  onError?: (error: unknown, name: string) => void;
}

class ChannelSignal<T> implements Signal<T> {
  readonly #channel = new Channel();
  readonly #name: string;
  readonly #onError: ErrorHandler | undefined;
  #view: SignalView<T> | undefined;
  #disposed = false;

  constructor({ name = 'signal', onError }: SignalOptions) {
    if (onError !== undefined) checkFunction('onError', onError);
    checkName(name);
    this.#name = name;
    this.#onError = onError;
  }

  get size(): number {
    return this.#channel.size;
  }

  get disposed(): boolean {
    return this.#disposed;
  }

  get view(): SignalView<T> {
    this.#view ??= { on: this.on.bind(this), once: this.once.bind(this), next: this.next.bind(this) };
    return this.#view;
  }

  on(listener: (payload: T) => void, options?: ListenOptions): Unsubscribe {
    return this.#open().on(listener as Listener, options);
  }

  once(listener: (payload: T) => void, options?: ListenOptions): Unsubscribe {
    return this.#open().once(listener as Listener, options);
  }

  next(options?: ListenOptions): Promise<T> {
    return this.#open().next(this.#name, options) as Promise<T>;
  }

  emit(payload: T): void {
    const channel = this.#channel;
    dispatch(channel.calls ?? channel.rebuild(this.#name, this.#onError), payload);
  }

  clear(): void {
    this.#channel.clear();
  }

  dispose(): void {
    this.#disposed = true;
    this.clear();
  }

  #open(): Channel {
    if (this.#disposed) throw disposedError('signal');
    return this.#channel;
  }
}

/**
 * Creates one event, to keep as a field of whatever emits it.
 *
 * @typeParam T - The payload. Leave it out for an event that carries nothing.
 * @example
 * {@includeCode ../examples/signal.ts}
 */
export function createSignal<T = void>(options: SignalOptions = {}): Signal<T> {
  checkOptions(options);
  return new ChannelSignal(options);
}
