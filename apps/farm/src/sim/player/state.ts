import { count, finiteNumber, groundPoint } from '@tickwork/demo-kit/sim';
import * as v from 'valibot';
import { SCENE_IDS } from '../content/scenes';
import { stepsOf } from './fader';

/** See {@link Stance}. */
export const stanceSchema = v.object({
  scene: v.picklist(SCENE_IDS),
  x: finiteNumber,
  z: finiteNumber,
  heading: finiteNumber,
});
/** Where the player stands. */
export type Stance = v.InferOutput<typeof stanceSchema>;

const fadeSchema = v.variant('kind', [
  v.object({ kind: v.literal('door'), to: stanceSchema, left: count(stepsOf('door')) }),
  /** `mornings` is how many had passed at bedtime. */
  v.object({ kind: v.literal('sleep'), mornings: finiteNumber, left: count(stepsOf('sleep')) }),
]);
/** A fade to black and back, with the steps that are left of it and what happens in the dark. */
export type Fade = v.InferOutput<typeof fadeSchema>;

/** See {@link Doing}. */
export const doingSchema = v.object({
  shopping: v.boolean(),
  /** The locked door that the player is pushing at, so that it is mentioned once. */
  rattling: v.nullable(v.string()),
  fade: v.nullable(fadeSchema),
});
/** What the player is in the middle of. */
export type Doing = v.InferOutput<typeof doingSchema>;

/** See {@link SavedBodies}. */
export const bodiesSchema = v.object({
  /** It checks itself. */
  crowd: v.unknown(),
  /** The ids of the player's agent, and then of each hen's. */
  agents: v.pipe(v.array(count()), v.minLength(1)),
  steps: count(),
  lookingAt: v.nullable(groundPoint),
});
/** The player's and the hens' bodies in a save. */
export type SavedBodies = v.InferOutput<typeof bodiesSchema>;
