import { savedRandom } from '@tickwork/demo-kit/sim';
import { dataPart, defineSave, type Part, poolPart, type SaveDefinition } from '@tickwork/save-game';
import * as v from 'valibot';
import { createEmptyWorld } from './create-world';
import type { Store } from './pools';
import { bulletSchema, sparkSchema, stateSchema, targetSchema } from './state';
import type { World } from './world';

/** Naming the fields has them assigned in place, so that a loaded object keeps the shape that makes it fast. */
function livePart<T extends object>(pool: Store<T>, schema: v.GenericSchema<T> & { entries: object }): Part {
  const options = { schema, only: Object.keys(schema.entries) as (keyof T & string)[] };
  return poolPart(pool, (item) => dataPart(item, options));
}

/** How a round is saved, and loaded into a new world on the same bus. */
export function defineWorldSave(bus: World['bus']): SaveDefinition<World> {
  return defineSave({
    name: 'bullet-pool',
    version: 1,
    // The options decide which pools are made. A bad state is refused by its own part, with the path.
    create: ({ state } = {}) =>
      createEmptyWorld(0, bus, v.is(stateSchema, state) ? state.options : undefined),
    parts: ({ random, state, pools }) => ({
      random,
      state: dataPart(state, { schema: stateSchema }),
      live: {
        bullet: livePart(pools.bullet, bulletSchema),
        spark: livePart(pools.spark, sparkSchema),
        target: livePart(pools.target, targetSchema),
      },
    }),
    legacy: ({ format, version, random, ...parts }) =>
      format === 'tickwork/bullet-pool' && version === 1
        ? { version, parts: { ...parts, random: savedRandom(random) } }
        : undefined,
  });
}
