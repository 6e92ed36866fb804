import { count, opaque, parseOrThrow } from '@tickwork/demo-kit/sim';
import type { SavedMachine } from '@tickwork/interface-fsm';
import * as v from 'valibot';
import { levelDataSchema } from './level';
import { progressSchema } from './level-manager';

const saveSchema = v.object({
  format: v.literal('tickwork/cube-observer'),
  version: v.literal(1),
  seed: v.pipe(v.number(), v.integer()),
  score: count(),
  progress: progressSchema,
  level: levelDataSchema,
  seeker: opaque<SavedMachine>(),
});

/** A whole game as JSON-safe data. */
export type SavedGame = v.InferOutput<typeof saveSchema>;

/** Returns a checked copy of a save. */
export function readSave(data: unknown): SavedGame {
  return parseOrThrow('The saved game', saveSchema, data);
}
