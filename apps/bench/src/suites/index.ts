import type { Suite } from '../harness/types';
import { baking } from './baking/suite';
import { devtools } from './devtools/suite';
import { edits } from './editing/against-recast';
import { editCosts } from './editing/costs';
import { editGrowth } from './editing/growth';
import { moving } from './editing/moving';
import { emit } from './events/emit';
import { subscribe } from './events/subscribe';
import { machines } from './machines/suite';
import { maths } from './maths';
import { avoidance } from './navigation/avoidance';
import { costs } from './navigation/costs';
import { crowd } from './navigation/crowd';
import { gates } from './navigation/gates';
import { nearest } from './navigation/nearest';
import { orders } from './navigation/orders';
import { paths } from './navigation/paths';
import { precompute } from './navigation/precompute';
import { npcs } from './npcs';
import { online } from './online/suite';
import { perception } from './perception';
import { pools } from './pools/suite';
import { replay } from './replay';
import { routing } from './routing';
import { singletons } from './singletons';
import { tileBuilds } from './tiles/builds';
import { tileChanges } from './tiles/changes';
import { tilePaths } from './tiles/paths';
import { townLint } from './town-lint';

/** Every benchmark, in the order in which they run. */
export const suites: Suite[] = [
  emit,
  subscribe,
  machines,
  pools,
  singletons,
  routing,
  baking,
  paths,
  nearest,
  costs,
  precompute,
  crowd,
  avoidance,
  gates,
  orders,
  edits,
  editGrowth,
  editCosts,
  moving,
  tileBuilds,
  tilePaths,
  tileChanges,
  npcs,
  townLint,
  perception,
  replay,
  maths,
  devtools,
  online,
];
