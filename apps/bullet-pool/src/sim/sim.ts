import { type DeepReadonly, finiteNumber, parseOrThrow } from '@tickwork/demo-kit/sim';
import { createEventBus, type EventBusView } from '@tickwork/event-bus';
import type { LoadOptions, SavedGame } from '@tickwork/save-game';
import * as v from 'valibot';
import { moveBullets } from './bullets';
import { type CannonInput, workCannon } from './cannon';
import { createWorld } from './create-world';
import { copyLive, createPools, type Pooled, type PoolView } from './pools';
import { runClock } from './round';
import { defineWorldSave } from './save';
import { moveSparks } from './sparks';
import { type Options, optionsSchema, type State } from './state';
import { feedStorm } from './storm';
import { moveTargets } from './targets';
import type { GameEvents, World } from './world';

/** What the player does in one step. */
export interface SimInput extends CannonInput {
  /** Switches to turn before the step. */
  options?: Partial<Options>;
}

/** The rules of the game, with no drawing and no clock. */
export interface Sim {
  readonly events: EventBusView<GameEvents>;
  readonly state: DeepReadonly<State>;
  /** New pools after a change of options, and after a restore. */
  readonly pools: { readonly [Tag in keyof Pooled]: PoolView<Readonly<Pooled[Tag]>> };
  /** Plays a sixtieth of a second. */
  step(input?: SimInput): void;
  save(): SavedGame;
  /** Goes on from a save, or throws and changes nothing. */
  restore(saved: unknown, options?: LoadOptions): void;
}

const inputSchema = v.strictObject({
  aim: v.optional(finiteNumber),
  turn: v.optional(finiteNumber),
  fire: v.optional(v.boolean()),
  options: v.optional(v.partial(optionsSchema)),
});

function changeOptions(world: World, change: Partial<Options>): void {
  const old = world.state.options;
  const { policy = old.policy, allocation = old.allocation, storm = old.storm } = change;
  if (policy === old.policy && allocation === old.allocation && storm === old.storm) return;
  const { bullet, spark, target } = world.pools;
  world.state.options = { policy, allocation, storm };
  world.pools = createPools(world.state.options);
  if (old.storm && !storm) world.state.stormSteps = 0;
  else copyLive(bullet, world.pools.bullet);
  copyLive(spark, world.pools.spark);
  copyLive(target, world.pools.target);
}

function step(world: World, input: SimInput = {}): void {
  const checked = parseOrThrow('The input', inputSchema, input);
  if (checked.options) changeOptions(world, checked.options);
  moveSparks(world);
  moveBullets(world);
  moveTargets(world);
  workCannon(world, checked);
  if (world.state.options.storm) feedStorm(world);
  runClock(world);
}

/** Starts a round, with the lanes already full. Its clock waits for the first shot. */
export function createSim({ seed }: { seed: number }): Sim {
  const bus = createEventBus<GameEvents>();
  const sim = defineWorldSave(bus).createSim<SimInput | undefined>(step, createWorld(seed, bus));
  return {
    events: bus.view,
    get state() {
      return sim.game.state;
    },
    get pools() {
      return sim.game.pools;
    },
    step: sim.step,
    save: sim.save,
    restore: sim.restore,
  };
}
