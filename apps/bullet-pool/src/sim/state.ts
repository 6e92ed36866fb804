import { count, finiteNumber, stepsIn } from '@tickwork/demo-kit/sim';
import * as v from 'valibot';
import { settings } from './settings';

const below = (limit: number): v.GenericSchema<number> => count(limit - 1);
const kind = v.picklist(['duck', 'bullseye', 'star', 'bomb']);
const flight = {
  x: finiteNumber,
  y: finiteNumber,
  z: finiteNumber,
  vx: finiteNumber,
  vy: finiteNumber,
  vz: finiteNumber,
};

/** What a full bullet pool can do. */
export const POLICIES = ['refuse', 'recycle-oldest', 'throw'] as const;
/** Where bullets can come from. */
export const ALLOCATIONS = ['pool', 'plain'] as const;

/** Checks {@link Options}. */
export const optionsSchema = v.strictObject({
  policy: v.picklist(POLICIES),
  allocation: v.picklist(ALLOCATIONS),
  storm: v.boolean(),
});
/** Checks a {@link Bullet}. */
export const bulletSchema = v.object({
  ...flight,
  age: below(stepsIn(settings.bullet.seconds)),
  /** Its arm of the storm's spiral, from 1; 0 for an aimed shot. */
  arm: below(settings.storm.arms + 1),
});
/** Checks a {@link Spark}. */
export const sparkSchema = v.object({ ...flight, age: below(stepsIn(settings.spark.seconds)), kind });
/** Checks a {@link Target}. */
export const targetSchema = v.object({
  kind,
  lane: below(settings.lanes.length),
  x: finiteNumber,
  /** Steps since it was hit, from 1; 0 while it stands. */
  fallen: below(stepsIn(settings.target.fallSeconds) + 1),
});
/** Checks a {@link State}. */
export const stateSchema = v.object({
  options: optionsSchema,
  cannon: v.object({
    /** Radians to the right of straight ahead. */
    aim: v.pipe(finiteNumber, v.minValue(-settings.cannon.maxAim), v.maxValue(settings.cannon.maxAim)),
    reload: count(),
    jam: count(),
  }),
  round: v.object({
    phase: v.picklist(['ready', 'playing', 'won', 'lost']),
    score: count(),
    stepsLeft: count(),
    /** Steps from the result to the end screen. */
    closing: count(),
  }),
  /** For each lane, the steps until its next target. */
  waits: v.pipe(v.array(count()), v.length(settings.lanes.length)),
  stormSteps: count(),
});

/** The switches that the player can turn at any time. */
export type Options = v.InferOutput<typeof optionsSchema>;
/** A bullet. Its age is in steps. */
export type Bullet = v.InferOutput<typeof bulletSchema>;
/** A scrap of a target that was hit. */
export type Spark = v.InferOutput<typeof sparkSchema>;
/** A thin board that rides a lane. */
export type Target = v.InferOutput<typeof targetSchema>;
/** What is painted on a target. */
export type Kind = Target['kind'];
/** All of the game that is not in a pool. */
export type State = v.InferOutput<typeof stateSchema>;
