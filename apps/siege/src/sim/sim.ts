import { type DeepReadonly, parseOrThrow } from '@tickwork/demo-kit/sim';
import { createEventBus, type EventBusView } from '@tickwork/event-bus';
import type { Agent, Crowd } from '@tickwork/navmesh-movement';
import type { Pool } from '@tickwork/object-pool';
import type { LoadOptions, SavedGame } from '@tickwork/save-game';
import * as v from 'valibot';
import { createWorld } from './create-world';
import type { Ground } from './ground';
import { defineWorldSave } from './save';
import {
  inputSchema,
  type MarcherData,
  type Mode,
  modeSchema,
  type Shot,
  type SimInput,
  type State,
} from './state';
import { stepWorld } from './step';
import type { GameEvents } from './world';

/** What a view may read of a marcher. */
export interface MarcherView extends Readonly<MarcherData> {
  readonly agent: Pick<Agent, 'position' | 'velocity' | 'heading' | 'status' | 'stuck'> | undefined;
}

/** What a view may read of a pool. */
export interface PoolView<T> extends Pick<Pool<T>, 'active' | 'free' | 'made' | 'peak'>, Iterable<T> {
  forEach(visit: (item: T) => void): void;
}

/** The rules of the game, with no drawing and no clock. A restore replaces the state, the pools and the meshes. */
export interface Sim {
  readonly events: EventBusView<GameEvents>;
  readonly state: DeepReadonly<State>;
  readonly marchers: PoolView<MarcherView>;
  readonly shots: PoolView<DeepReadonly<Shot>>;
  /** To draw and to query. A view that wants to try an edit makes meshes of its own. */
  readonly meshes: Readonly<Ground['meshes']>;
  readonly crowd: Pick<Crowd, 'searchCount'>;
  readonly editor: Pick<Ground['editor'], 'names'>;
  /** Plays a sixtieth of a second. */
  step(input?: SimInput): void;
  save(): SavedGame;
  /** Goes on from a save, or throws and changes nothing. */
  restore(saved: unknown, options?: LoadOptions): void;
}

/** Starts a game on a bare field. */
export function createSim({ seed, mode = 'campaign' }: { seed: number; mode?: Mode }): Sim {
  const bus = createEventBus<GameEvents>();
  const first = createWorld(
    parseOrThrow('The seed', v.pipe(v.number(), v.integer()), seed),
    parseOrThrow('The mode', modeSchema, mode),
    bus,
  );
  const sim = defineWorldSave(bus).createSim<SimInput | undefined>(
    (world, input = {}) => stepWorld(world, parseOrThrow('The input', inputSchema, input)),
    first,
  );
  return {
    events: bus.view,
    get state() {
      return sim.game.state;
    },
    get marchers() {
      return sim.game.marchers;
    },
    get shots() {
      return sim.game.shots;
    },
    get meshes() {
      return sim.game.ground.meshes;
    },
    get crowd() {
      return sim.game.crowd;
    },
    get editor() {
      return sim.game.ground.editor;
    },
    step: sim.step,
    save: sim.save,
    restore(saved, options) {
      sim.restore(saved, options);
      bus.emit('restored');
    },
  };
}
