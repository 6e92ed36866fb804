/** Ends a subscription in constant time. Calling it again does nothing. */
export type Unsubscribe = () => void;

/** The members of an `AbortSignal` that a subscription uses. */
export interface AbortSignalLike {
  /** Whether the signal has been aborted. */
  readonly aborted: boolean;
  /** Why it was aborted. */
  readonly reason?: unknown;
  /** Calls `listener` on abort. */
  addEventListener(type: 'abort', listener: () => void): void;
  /** Undoes `addEventListener`. */
  removeEventListener(type: 'abort', listener: () => void): void;
}

/** Options of every way to subscribe. */
export interface ListenOptions {
  /** Higher runs first; equal priorities run in order of subscription. Default 0. */
  priority?: number;
  /** Aborting it unsubscribes. If it is aborted already, nothing is subscribed. */
  signal?: AbortSignalLike;
  /** The listener's name in `bus.listeners()`. Default: the function's name. */
  label?: string;
}

/** A listener with its payload type erased. Only wildcard listeners get two arguments. */
export type Listener = (first: unknown, second?: unknown) => void;

/** One subscription, as an emit sees it. */
export interface Subscription {
  /** Replaced by a no-op on unsubscribing, so that an emit in progress skips it. */
  listener: Listener;
  readonly priority: number;
  readonly order: number;
  readonly label: string | undefined;
}

/** Sorts subscriptions into the order in which they are called. */
export function byCallOrder(a: Subscription, b: Subscription): number {
  // Two infinite priorities give NaN, which falls through like 0.
  return b.priority - a.priority || a.order - b.order;
}
