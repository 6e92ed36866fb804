import { createRecorder, createReplay } from '@tickwork/replay';
import { createSim, GAME, type Game, type Level, type Order } from './sim';

/** One game, played or watched. */
export interface Session {
  readonly game: Game;
  /** The recorder, or the replay that is watched. */
  readonly tape: object;
  isWatching(): boolean;
  step(order?: Order): void;
  /** The recording so far, or the one that is watched. */
  recording(): unknown;
}

// #region session
/** Records a new game, or plays the recording in `file` until that ends or the player gives an order. A bad file throws. */
export function createSession(level: Level, file?: string): Session {
  const sim = createSim(level);
  let replay = file === undefined ? undefined : createReplay(sim, file, GAME);
  let recorder = createRecorder(sim, GAME);
  return {
    get game() {
      return sim.game;
    },
    get tape() {
      return replay ?? recorder;
    },
    isWatching: () => replay !== undefined,
    step(order) {
      if (sim.game.state.phase !== 'playing' || (!order && replay?.step())) return;
      if (replay) recorder = createRecorder(sim, GAME);
      replay = undefined;
      recorder.step(order);
    },
    recording: () => (replay ? file : recorder.save()),
  };
}
// #endregion session
