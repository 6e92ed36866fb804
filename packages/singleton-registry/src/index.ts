export { defineSingleton, type GetSingleton, type Singleton, type SingletonOptions } from './definition';
export { globalRegistry } from './global-registry';
export { createRegistry } from './registry';
export type { LivingSingleton, Registry } from './registry-types';
