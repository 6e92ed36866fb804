import { demand, parseOrThrow, randomState } from '@tickwork/demo-kit/sim';
import * as v from 'valibot';
import { poolSizes } from './pools';
import { bulletSchema, sparkSchema, stateSchema, targetSchema } from './state';

const saveSchema = v.object({
  format: v.literal('tickwork/bullet-pool'),
  version: v.literal(1),
  random: randomState,
  state: stateSchema,
  live: v.object({
    bullet: v.array(bulletSchema),
    spark: v.array(sparkSchema),
    target: v.array(targetSchema),
  }),
});

/** A whole game as JSON-safe data. */
export type SavedGame = v.InferOutput<typeof saveSchema>;

/** Returns a checked copy of a save. */
export function readSave(data: unknown): SavedGame {
  const saved = parseOrThrow('The saved game', saveSchema, data);
  for (const [tag, size] of Object.entries(poolSizes(saved.state.options))) {
    const { length } = saved.live[tag as keyof SavedGame['live']];
    demand(length <= size, `live.${tag}`, `It has ${length}, but the pool holds ${size}`);
  }
  return saved;
}
