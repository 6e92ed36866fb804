import { checkDeterminism, type Sim, type Verdict } from '@tickwork/replay';
import { stepsIn } from '../sim';
import type { SavingSim, Subject } from './subject';

/** A game is played on for a while after its end, as it is behind the end screen. */
export const AFTER_END: number = stepsIn(3);

/** A sim that takes one more input, `{ newGame: seed }`, so that one recording can span many games. */
export interface Endless<Game> extends Sim {
  readonly game: Game;
}

/** Starts an {@link Endless} game. */
export function startEndless<Game extends SavingSim>(subject: Subject<Game>, seed: number): Endless<Game> {
  const game = subject.start(seed);
  return {
    game,
    step(input) {
      const next = (input as { newGame?: number } | undefined)?.newGame;
      if (next === undefined) game.step(input as never);
      else game.restore(subject.start(next).save());
    },
    save: () => game.save(),
    restore: (saved) => game.restore(saved),
  };
}

/** Returns a function that gives the subject's next input, and asks for a new game soon after each end. */
export function endlessBot<Game extends SavingSim>(
  subject: Subject<Game>,
  { game }: Endless<Game>,
  random: () => number,
): () => unknown {
  let next: (() => unknown) | undefined;
  let sinceEnd = 0;
  return () => {
    next ??= subject.bot(game, random);
    if (!subject.isOver?.(game) || ++sinceEnd < AFTER_END) return next();
    [next, sinceEnd] = [undefined, 0];
    return { newGame: Math.floor(random() * 1e6) };
  };
}

/** Runs `checkDeterminism` on the subject's play. `TICKWORK_SEED` picks the game. */
export function checkPlay<Game extends SavingSim>(
  subject: Subject<Game>,
  options: { steps: number; reloadEvery?: number; compareEvery?: number },
): Verdict {
  const seed = Number(process.env.TICKWORK_SEED ?? 1);
  let next: (() => unknown) | undefined;
  return checkDeterminism({
    ...options,
    seed,
    create: () => startEndless(subject, seed),
    input(_tick, random, sim) {
      next ??= endlessBot(subject, sim, random);
      return next();
    },
  });
}
