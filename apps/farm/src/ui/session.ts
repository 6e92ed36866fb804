import { download, SaveStore } from '@tickwork/demo-kit';
import { createSim } from '../sim/sim';
import type { SavedGame, Sim } from '../sim/sim-types';
import { currentSheet } from './sheet';
import { dateOf, timeOf } from './words';

/** Ties the running game to its saves. */
export class Session {
  readonly store: SaveStore = new SaveStore({
    name: 'tickwork-farm',
    describe: (data) => this.describe(data),
  });
  readonly #sim: Sim;
  readonly #seed: number;
  /** Saves are tried out on this, so that the running game is not touched. */
  #spare: { sim: Sim; sheet: string } | undefined;

  constructor(sim: Sim, seed: number) {
    this.#sim = sim;
    this.#seed = seed;
  }

  /** A save's day and money. Throws if it cannot be played. */
  describe(data: unknown): string {
    const sheet = currentSheet();
    if (this.#spare?.sheet !== sheet) this.#spare = { sim: createSim({ seed: this.#seed, sheet }), sheet };
    const { sim } = this.#spare;
    sim.restore(data);
    return `${dateOf(sim)}, ${timeOf(sim, sim.clock.minutes)} · ${sim.state.money} coins`;
  }

  /** The first morning. */
  newGame(): SavedGame {
    return createSim({ seed: this.#seed, sheet: currentSheet() }).save();
  }

  /** Goes on from the latest save, or throws an error that says why not. */
  async resume(): Promise<void> {
    const latest = await this.store.resume();
    if (!latest || latest.problem)
      throw new Error(latest?.problem ?? 'The save is no longer in this browser.');
    this.#sim.restore(latest.data);
  }

  /** Plays any other game. The latest save is set aside, not overwritten, when this one is saved. */
  load(data: unknown): void {
    this.#sim.restore(data);
    this.store.branch();
  }

  /** Stores the running game. */
  async save(): Promise<void> {
    // `slept` fires inside a step, which must end first.
    await Promise.resolve();
    await this.store.write(this.#sim.save());
  }

  /** Downloads the running game. */
  exportGame(): void {
    const { year, season, day } = this.#sim.clock.now;
    download(`willowmere-year-${year}-${season}-${day}.json`, this.#sim.save());
  }
}
