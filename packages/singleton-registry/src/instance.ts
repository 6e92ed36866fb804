import type { Singleton } from './definition';
import type { LivingSingleton } from './registry-types';

/** A singleton that lives, or is starting, in one registry. */
export interface Instance {
  readonly singleton: Singleton<unknown>;
  /** Scopes inherit a provided instance even of a `perScope` singleton. */
  readonly provided: boolean;
  /** What it has asked for, and whether it did so while starting. */
  readonly needs: Map<Instance, boolean>;
  /** What `get` returns: the instance or, from an async factory, its promise. */
  value?: unknown;
  /** What `dispose` receives. */
  awaited?: unknown;
  status: 'starting' | 'ready' | 'failed';
}

/** Records that `user` needs `needed`, unless that would make a singleton wait for itself. */
export function addDependency(user: Instance, needed: Instance): void {
  const starting = user.status === 'starting';
  const cycle = starting && pathBetween(needed, user, true);
  if (cycle) {
    const path = [...cycle, needed].map(({ singleton }) => singleton.name).join(' → ');
    throw new Error(
      `Singletons need each other: ${path}. Let one of them get the other later, when it is used.`,
    );
  }
  if (!user.needs.has(needed)) user.needs.set(needed, starting);
}

function pathBetween(
  from: Instance,
  to: Instance,
  waitingOnly: boolean,
  seen = new Set<Instance>(),
): Instance[] | undefined {
  if (from === to) return [to];
  // One that has finished starting waits for nobody.
  if ((waitingOnly && from.status !== 'starting') || seen.has(from)) return undefined;
  seen.add(from);
  for (const next of from.needs.keys()) {
    const rest = pathBetween(next, to, waitingOnly, seen);
    if (rest) return [from, ...rest];
  }
  return undefined;
}

/** Orders instances so that each comes before all that it needs, and otherwise newest first. */
export function dependentsFirst(instances: Iterable<Instance>): Instance[] {
  const left = new Set(instances);
  const order: Instance[] = [];
  const visit = (instance: Instance): void => {
    if (!left.delete(instance)) return;
    for (const [needed, atStart] of instance.needs) {
      // A late `get` may close a cycle, and then gives way to what the factories asked for.
      if (atStart || !pathBetween(needed, instance, false)) visit(needed);
    }
    order.push(instance);
  };
  left.forEach(visit);
  return order.reverse();
}

/** The instance as a row of `registry.list()`. */
export function describe({ singleton, status, needs }: Instance, scope: string): LivingSingleton {
  return {
    name: singleton.name,
    scope,
    status: status === 'ready' ? status : 'starting',
    dependencies: [...needs.keys()].map((needed) => needed.singleton.name),
  };
}
