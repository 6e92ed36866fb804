import type { Suite } from '../harness/types';
import { emit } from './events/emit';
import { subscribe } from './events/subscribe';
import { machines } from './machines/suite';
import { crowd } from './navigation/crowd';
import { nearest } from './navigation/nearest';
import { paths } from './navigation/paths';
import { npcs } from './npcs';
import { perception } from './perception';
import { pools } from './pools/suite';
import { routing } from './routing';
import { singletons } from './singletons';

/** Every benchmark, in the order of docs/performance.md. */
export const suites: Suite[] = [
  emit,
  subscribe,
  machines,
  pools,
  singletons,
  routing,
  paths,
  nearest,
  crowd,
  npcs,
  perception,
];
