import { checkFunction } from './errors';
import {
  byCallOrder,
  type Listener,
  type ListenOptions,
  type Subscription,
  type Unsubscribe,
} from './subscription';

interface Link extends Subscription {
  previous: Link | undefined;
  next: Link | undefined;
  readonly off: Unsubscribe;
  readonly onEnd: (() => void) | undefined;
}

const ended = (): void => {};
let nextOrder = 0;

/**
 * The listeners of one event. A linked list makes coming and going constant-time. Emits walk a sorted array
 * that is rebuilt after a change and never edited, so a listener added during an emit waits for the next.
 */
export class Channel {
  size = 0;
  /** What an emit calls, in order, or undefined when it must be rebuilt. */
  calls: readonly Subscription[] | undefined;
  #last: Link | undefined;
  readonly #onEmpty: (() => void) | undefined;

  constructor(onEmpty?: () => void) {
    this.#onEmpty = onEmpty;
  }

  /** Subscribes. `onEnd` runs when the subscription ends, for whatever reason. */
  on(listener: Listener, options?: ListenOptions, onEnd?: () => void): Unsubscribe {
    checkFunction('A listener', listener);
    const priority = options?.priority ?? 0;
    if (typeof priority !== 'number' || Number.isNaN(priority)) {
      throw new TypeError(`A listener's priority must be a number, but is ${String(priority)}.`);
    }
    const signal = options?.signal;
    if (signal?.aborted) {
      onEnd?.();
      return ended;
    }
    const off = (): void => {
      if (link.listener === ended) return;
      signal?.removeEventListener('abort', off);
      this.#unlink(link);
    };
    signal?.addEventListener('abort', off);
    const previous = this.#last;
    const link: Link = {
      listener,
      priority,
      order: nextOrder++,
      label: options?.label,
      previous,
      next: undefined,
      off,
      onEnd,
    };
    if (previous) previous.next = link;
    this.#last = link;
    this.size++;
    this.calls = undefined;
    return off;
  }

  once(listener: Listener, options?: ListenOptions): Unsubscribe {
    checkFunction('A listener', listener);
    const callOnce = (payload: unknown): void => {
      off();
      listener(payload);
    };
    const off = this.on(callOnce, { label: listener.name, ...options });
    return off;
  }

  next(name: string, options?: ListenOptions): Promise<unknown> {
    return new Promise((resolve, reject) => {
      let arrived = false;
      const receive = (payload: unknown): void => {
        arrived = true;
        resolve(payload);
        off();
      };
      const off = this.on(receive, { label: 'next', ...options }, () => {
        if (!arrived)
          reject(options?.signal?.reason ?? new Error(`"${name}" was cleared while it was awaited.`));
      });
    });
  }

  clear(): void {
    while (this.#last) this.#last.off();
  }

  /** The live subscriptions together with `others`, in call order. */
  sorted(others: Subscription[] = []): Subscription[] {
    for (let link = this.#last; link; link = link.previous) others.push(link);
    return others.sort(byCallOrder);
  }

  #unlink(link: Link): void {
    const { previous, next } = link;
    if (previous) previous.next = next;
    if (next) next.previous = previous;
    else this.#last = previous;
    // A kept unsubscribe function must not keep its former neighbours alive.
    link.previous = link.next = this.calls = undefined;
    link.listener = ended;
    if (--this.size === 0) this.#onEmpty?.();
    link.onEnd?.();
  }
}
