import { type DeepReadonly, groundPoint, parseOrThrow, STEP } from '@tickwork/demo-kit/sim';
import { createEventBus, type EventBusView } from '@tickwork/event-bus';
import type { LoadOptions, SavedGame } from '@tickwork/save-game';
import type { Registry } from '@tickwork/singleton-registry';
import * as v from 'valibot';
import type { SimInput } from './controls';
import { updateCubes } from './cubes';
import type { GameEvents } from './events';
import type { Level } from './level';
import type { Progress } from './level-manager';
import { defineWorldSave } from './save';
import type { SeekerMachine } from './seeker';
import { TheControls, TheLevelManager, TheScore } from './singletons';
import { changeLevel, createWorld, openLevel, type World } from './world';

/** The rules of the game, with no drawing and no clock. */
export interface Sim {
  readonly events: EventBusView<GameEvents>;
  readonly score: number;
  readonly progress: Readonly<Progress>;
  /** A new object for each level, and after a restore. */
  readonly level: DeepReadonly<Level>;
  readonly seeker: Pick<SeekerMachine, 'current' | 'previous'>;
  readonly registry: Pick<Registry, 'list'>;
  /** Plays a sixtieth of a second. */
  step(input?: SimInput): void;
  save(): SavedGame;
  /** Goes on from a save, or throws and changes nothing. */
  restore(saved: unknown, options?: LoadOptions): void;
}

const inputSchema = v.object({ move: v.optional(groundPoint), click: v.optional(groundPoint) });

function step(world: World, input: SimInput = {}): void {
  const checked = parseOrThrow('The input', inputSchema, input);
  const manager = world.registry.get(TheLevelManager);
  if (manager.progress.finished) return;
  world.levelScope.get(TheControls).apply(checked);
  world.seeker.update(STEP);
  if (manager.progress.countdown === 0) updateCubes(world.level, world.bus);
  if (manager.step()) changeLevel(world, manager.progress.level);
}

/** Starts a game at level 1. */
export function createSim({ seed }: { seed: number }): Sim {
  const bus = createEventBus<GameEvents>();
  const first = createWorld(seed, bus);
  openLevel(first);
  const sim = defineWorldSave(bus).createSim<SimInput | undefined>(step, first);
  return {
    events: bus.view,
    get score() {
      return sim.game.registry.get(TheScore).total;
    },
    get progress() {
      return sim.game.registry.get(TheLevelManager).progress;
    },
    get level() {
      return sim.game.level;
    },
    get seeker() {
      return sim.game.seeker;
    },
    get registry() {
      return sim.game.registry;
    },
    step: sim.step,
    save: sim.save,
    restore: sim.restore,
  };
}
