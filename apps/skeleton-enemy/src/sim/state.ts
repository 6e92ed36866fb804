// The game's plain data. Each schema gives both a type and the check for a save.
import { between, count, stepsIn } from '@tickwork/demo-kit/sim';
import * as v from 'valibot';
import { settings } from './settings';

const measure = between(-1000, 1000);
const place = { x: measure, y: measure, z: measure };
const { waves, decoy, player } = settings;

/** Checks {@link SkeletonData}. */
export const skeletonSchema = v.object({
  /** New for each life. */
  id: count(),
  ...place,
  vy: measure,
  heading: measure,
  /** The head's turn from the heading. */
  neck: measure,
  runs: v.boolean(),
  hits: count(settings.skeleton.hitsToDie),
  target: v.nullable(v.picklist(['player', 'decoy'])),
  /** The attack under way, and the steps since it began. */
  swing: v.nullable(
    v.object({
      kind: v.picklist(['attack', 'special']),
      step: count(stepsIn(settings.swings.special.seconds)),
    }),
  ),
  /** The steps since an idle skeleton last turned. */
  waited: count(stepsIn(settings.skeleton.lookRound.seconds)),
});

/** Checks a {@link Shot}. */
export const shotSchema = v.object({ x: measure, z: measure, heading: measure, flown: measure });

/** Checks the {@link State}. */
export const stateSchema = v.object({
  phase: v.picklist(['playing', 'won', 'lost']),
  /** The steps from the decision to the end screen. */
  closing: count(stepsIn(settings.closingSeconds)),
  cone: v.boolean(),
  player: v.object({
    x: measure,
    z: measure,
    heading: measure,
    health: count(player.health),
    reload: count(stepsIn(player.reloadSeconds)),
    decoyWait: count(stepsIn(decoy.cooldownSeconds)),
  }),
  decoy: v.nullable(
    v.object({
      ...place,
      vy: measure,
      heading: measure,
      blowsLeft: count(decoy.blows),
      stepsLeft: count(stepsIn(decoy.seconds)),
    }),
  ),
  waves: v.object({
    /** How many have begun. */
    begun: v.pipe(count(waves.list.length), v.minValue(1)),
    /** How many of the latest are still in their graves. */
    buried: count(Math.max(...waves.list.map(({ size }) => size))),
    nextWave: count(stepsIn(waves.seconds)),
    nextRise: count(stepsIn(waves.riseEverySeconds)),
    risen: count(),
    slain: count(),
  }),
});

/** What is saved of a skeleton, beside its brain, senses and agent. */
export type SkeletonData = v.InferOutput<typeof skeletonSchema>;
/** A shot in flight. */
export type Shot = v.InferOutput<typeof shotSchema>;
/** All that is not in a pool. */
export type State = v.InferOutput<typeof stateSchema>;
/** A state of a skeleton's brain. */
export type SkeletonState = 'idle' | 'chase' | 'attack' | 'damage' | 'die';
/** What a skeleton can be after. */
export type TargetName = NonNullable<SkeletonData['target']>;
/** A kind of attack. */
export type SwingKind = keyof typeof settings.swings;
