import { count, stepsIn } from '@tickwork/demo-kit/sim';
import type { Unsubscribe } from '@tickwork/event-bus';
import * as v from 'valibot';
import type { GameBus } from './events';
import { islands } from './islands';
import { settings } from './settings';

/** How far the game has come. */
export const progressSchema = v.object({
  level: v.pipe(count(), v.minValue(1), v.maxValue(islands.length)),
  /** Steps played, not counting those between levels. */
  steps: count(),
  /** Steps until the next level; 0 while one is being played. */
  countdown: count(),
  finished: v.boolean(),
});

/** See {@link progressSchema}. */
export type Progress = v.InferOutput<typeof progressSchema>;

/** Outlives the levels, and says when the next is due. */
export class LevelManager {
  readonly dispose: Unsubscribe;
  readonly progress: Progress = { level: 1, steps: 0, countdown: 0, finished: false };
  readonly #bus: GameBus;

  constructor(bus: GameBus) {
    this.#bus = bus;
    const startCountdown = (): void => {
      this.progress.countdown = stepsIn(settings.secondsBetweenLevels);
    };
    this.dispose = bus.on('levelEnded', startCountdown, { label: 'level manager' });
  }

  /** Counts one step, and returns whether a new level begins with it. */
  step(): boolean {
    const { progress } = this;
    if (progress.countdown === 0) progress.steps++;
    else if (--progress.countdown === 0) {
      if (progress.level < islands.length) {
        progress.level++;
        return true;
      }
      progress.finished = true;
      this.#bus.emit('gameEnded');
    }
    return false;
  }
}
