import { ScopedRegistry } from './registry';
import type { Registry } from './registry-types';

/**
 * The one registry of this page, worker or process. It lives on `globalThis` and knows singletons by name, so it survives a
 * hot reload and is shared by every copy of this package. The first instance under a name stays, whatever factory asks
 * later. Once its disposal has finished, the next call gives a new one.
 *
 * @example
 * {@includeCode ../examples/hot-reload.ts}
 */
export function globalRegistry(): Registry {
  const key = Symbol.for('@tickwork/singleton-registry');
  const holder = globalThis as Record<symbol, Registry | undefined>;
  const existing = holder[key];
  // While instances are still ending, a new registry would double them.
  if (existing && (!existing.disposed || existing.list().length > 0)) return existing;
  const registry = new ScopedRegistry((singleton) => singleton.name);
  holder[key] = registry;
  return registry;
}
