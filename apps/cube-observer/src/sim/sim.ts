import { type DeepReadonly, groundPoint, parseOrThrow, STEP } from '@tickwork/demo-kit/sim';
import type { EventBusView } from '@tickwork/event-bus';
import { createRegistry, type LivingSingleton } from '@tickwork/singleton-registry';
import * as v from 'valibot';
import type { SimInput } from './controls';
import { updateCubes } from './cubes';
import type { GameEvents } from './events';
import { createLevel, type Level } from './level';
import type { Progress } from './level-manager';
import { readSave, type SavedGame } from './save';
import { type SeekerMachine, seekerBrain } from './seeker';
import { TheBus, TheControls, TheGold, TheLevel, TheLevelManager, TheScore, TheSeeker } from './singletons';

/** The rules of the game, with no drawing and no clock. */
export interface Sim {
  readonly events: EventBusView<GameEvents>;
  readonly score: number;
  readonly progress: Readonly<Progress>;
  /** A new object for each level, and after a restore. */
  readonly level: DeepReadonly<Level>;
  readonly seeker: Pick<SeekerMachine, 'current' | 'previous'>;
  singletons(): LivingSingleton[];
  /** Plays a sixtieth of a second. */
  step(input?: SimInput): void;
  save(): SavedGame;
  /** Goes on from a save, or throws and changes nothing. */
  restore(saved: unknown): void;
}

const inputSchema = v.object({ move: v.optional(groundPoint), click: v.optional(groundPoint) });

/** Starts a game at level 1. */
export function createSim({ seed }: { seed: number }): Sim {
  const registry = createRegistry();
  const bus = registry.get(TheBus);
  const score = registry.get(TheScore);
  const manager = registry.get(TheLevelManager);
  let levelScope = registry.scope();
  openLevel(createLevel(1, seed));

  /** Ends the old level's scope, and with it every listener of that level. */
  function openLevel(level: Level, seeker = seekerBrain.start({ level, bus })): void {
    levelScope.dispose();
    levelScope = registry.scope(`level ${level.number}`);
    levelScope.provide(TheLevel, level);
    levelScope.provide(TheSeeker, seeker).onChange((change) => bus.emit('stateChanged', change));
    levelScope.get(TheGold);
    levelScope.get(TheControls);
  }

  return {
    events: bus.view,
    get score() {
      return score.total;
    },
    get progress() {
      return manager.progress;
    },
    get level() {
      return levelScope.get(TheLevel);
    },
    get seeker() {
      return levelScope.get(TheSeeker);
    },
    singletons: () => registry.list(),
    step(input = {}) {
      const checked = parseOrThrow('The input', inputSchema, input);
      if (manager.progress.finished) return;
      levelScope.get(TheControls).apply(checked);
      levelScope.get(TheSeeker).update(STEP);
      if (manager.progress.countdown === 0) updateCubes(levelScope.get(TheLevel), bus);
      if (manager.step()) {
        openLevel(createLevel(manager.progress.level, seed));
        bus.emit('levelStarted', manager.progress.level);
      }
    },
    save() {
      const [level, seeker] = [levelScope.get(TheLevel), levelScope.get(TheSeeker).save()];
      // Reading it copies the data and leaves the terrain out.
      return readSave({
        format: 'tickwork/cube-observer',
        version: 1,
        seed,
        score: score.total,
        progress: manager.progress,
        level,
        seeker,
      });
    },
    restore(data) {
      const saved = readSave(data);
      const level = { ...createLevel(saved.progress.level, saved.seed), ...saved.level };
      openLevel(level, seekerBrain.restore({ level, bus }, saved.seeker));
      seed = saved.seed;
      score.total = saved.score;
      manager.progress = saved.progress;
    },
  };
}
