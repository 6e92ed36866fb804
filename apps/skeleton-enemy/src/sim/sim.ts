import type { Machine } from '@tickwork/delegate-fsm';
import { type DeepReadonly, finiteNumber, groundPoint, parseOrThrow } from '@tickwork/demo-kit/sim';
import type { EventBusView } from '@tickwork/event-bus';
import type { Pool } from '@tickwork/object-pool';
import type { LoadOptions, SavedGame } from '@tickwork/save-game';
import * as v from 'valibot';
import { createWorld } from './create-world';
import { defineWorldSave } from './save';
import type { Shot, SkeletonData, SkeletonState, State } from './state';
import { type SimInput, stepWorld } from './step';
import type { GameEvents, Skeleton, World } from './world';

/** What a view may read of a skeleton. */
export interface SkeletonView extends DeepReadonly<SkeletonData> {
  readonly senses: Skeleton['senses'];
  readonly machine:
    | Pick<Machine<Skeleton, SkeletonState>, 'current' | 'previous' | 'timeInState'>
    | undefined;
}

/** What a view may read of a pool. */
export interface PoolView<T> extends Pick<Pool<T>, 'active' | 'free' | 'made' | 'peak'>, Iterable<T> {
  forEach(visit: (item: T) => void): void;
  [Symbol.iterator](): Iterator<T>;
}

/** The rules of the game, with no drawing and no clock. A restore replaces the state and the pools. */
export interface Sim {
  readonly events: EventBusView<GameEvents>;
  readonly state: DeepReadonly<State>;
  readonly skeletons: PoolView<SkeletonView>;
  readonly shots: PoolView<Readonly<Shot>>;
  readonly crowd: Pick<World['crowd'], 'size'>;
  /** Plays a sixtieth of a second. */
  step(input?: SimInput): void;
  save(): SavedGame;
  /** Goes on from a save, or throws and changes nothing. */
  restore(saved: unknown, options?: LoadOptions): void;
}

const inputSchema = v.strictObject({
  move: v.optional(groundPoint),
  aim: v.optional(v.pipe(finiteNumber, v.minValue(-1000), v.maxValue(1000))),
  fire: v.optional(v.boolean()),
  decoy: v.optional(v.boolean()),
  cone: v.optional(v.boolean()),
});

function step(world: World, input: SimInput = {}): void {
  stepWorld(world, parseOrThrow('The input', inputSchema, input));
}

/** Starts a night in the graveyard. */
export function createSim({ seed }: { seed: number }): Sim {
  const first = createWorld(seed);
  const { mesh, bus } = first;
  const sim = defineWorldSave({ mesh, bus }).createSim<SimInput | undefined>(step, first);
  return {
    events: bus.view,
    get state() {
      return sim.game.state;
    },
    get skeletons() {
      return sim.game.skeletons;
    },
    get shots() {
      return sim.game.shots;
    },
    get crowd() {
      return sim.game.crowd;
    },
    step: sim.step,
    save: sim.save,
    restore: sim.restore,
  };
}
