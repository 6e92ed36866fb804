import {
  createRandom,
  type DeepReadonly,
  finiteNumber,
  parseOrThrow,
  restoreRandom,
  stepsIn,
} from '@tickwork/demo-kit/sim';
import { createEventBus, type EventBusView } from '@tickwork/event-bus';
import * as v from 'valibot';
import { moveBullets } from './bullets';
import { type CannonInput, workCannon } from './cannon';
import { type Contents, contentsOf, createPools, type PoolView } from './pools';
import { runClock } from './round';
import { readSave, type SavedGame } from './save';
import { settings } from './settings';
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
  readonly pools: { readonly [Tag in keyof Contents]: PoolView<Readonly<Contents[Tag][number]>> };
  /** Plays a sixtieth of a second. */
  step(input?: SimInput): void;
  save(): SavedGame;
  /** Goes on from a save, or throws and changes nothing. */
  restore(saved: unknown): void;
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
  const contents = contentsOf(world.pools);
  if (old.storm && !storm) {
    contents.bullet = [];
    world.state.stormSteps = 0;
  }
  world.state.options = { policy, allocation, storm };
  world.pools = createPools(world.state.options, contents);
}

/** Starts a round, with the lanes already full. Its clock waits for the first shot. */
export function createSim({ seed }: { seed: number }): Sim {
  const state: State = {
    options: { policy: 'refuse', allocation: 'pool', storm: false },
    cannon: { aim: 0, reload: 0, jam: 0 },
    round: { phase: 'ready', score: 0, stepsLeft: stepsIn(settings.round.seconds), closing: 0 },
    waits: settings.lanes.map(() => 0),
    stormSteps: 0,
  };
  const world: World = {
    state,
    pools: createPools(state.options, { bullet: [], spark: [], target: [] }),
    random: createRandom(parseOrThrow('The seed', v.pipe(v.number(), v.integer()), seed)),
    bus: createEventBus<GameEvents>(),
  };
  const slowestCrossing = Math.max(
    ...settings.lanes.map(({ reach, speed }) => (2 * reach) / Math.abs(speed)),
  );
  for (let i = stepsIn(slowestCrossing); i > 0; i--) moveTargets(world);

  return {
    events: world.bus.view,
    get state() {
      return world.state;
    },
    get pools() {
      return world.pools;
    },
    step(input = {}) {
      const checked = parseOrThrow('The input', inputSchema, input);
      if (checked.options) changeOptions(world, checked.options);
      moveSparks(world);
      moveBullets(world);
      moveTargets(world);
      workCannon(world, checked);
      if (world.state.options.storm) feedStorm(world);
      runClock(world);
    },
    save: () =>
      readSave({
        format: 'tickwork/bullet-pool',
        version: 1,
        random: world.random.save(),
        state: world.state,
        live: contentsOf(world.pools),
      }),
    restore(data) {
      const saved = readSave(data);
      world.pools = createPools(saved.state.options, saved.live);
      world.random = restoreRandom(saved.random);
      world.state = saved.state;
    },
  };
}
