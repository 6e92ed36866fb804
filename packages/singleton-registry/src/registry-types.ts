import type { Singleton } from './definition';

/** One row of {@link Registry.list}. */
export interface LivingSingleton {
  /** The name it was defined with. */
  name: string;
  /** The name of the scope that holds it; `root` for the registry itself. */
  scope: string;
  /** `starting` until its factory has finished. */
  status: 'starting' | 'ready';
  /** The names of the singletons that its factory asked for. */
  dependencies: string[];
}

/** Holds one instance of each singleton. A scope is a registry too. */
export interface Registry {
  /** Whether {@link dispose} has been called. */
  readonly disposed: boolean;
  /**
   * The instance, made on first use. An async factory gives the same promise every time. If the factory fails, nothing
   * is kept and the next call tries again.
   *
   * @throws If singletons need each other, with the path, or if the registry is disposed.
   */
  get<T>(singleton: Singleton<T>): T;
  /** Whether {@link get} would find an instance without making one. */
  has(singleton: Singleton<unknown>): boolean;
  /**
   * Supplies the instance, such as a fake in a test, and returns it. The registry owns it from now on, and disposes it.
   * A scope may provide over its parent's instance.
   *
   * @throws If this registry holds one already. The first survives.
   */
  provide<T>(singleton: Singleton<T>, instance: NoInfer<T>): T;
  /**
   * A child that sees this registry's singletons. Those provided to it, or defined `perScope`, end with it.
   *
   * @param name - Its name in errors and lists.
   */
  scope(name?: string): Registry;
  /** What is alive here and in the scopes below. */
  list(): LivingSingleton[];
  /**
   * Ends the scopes below, then this registry's instances, dependents first. It waits for async factories and disposers;
   * where there are none, all has ended by the time it returns. Calling it again gives the same promise.
   *
   * @returns A promise that rejects with what a disposer threw, after the rest have run (an `AggregateError` for several).
   */
  dispose(): Promise<void>;
}
