import type { Demo } from '@tickwork/demo-kit';
import { stepsIn } from '@tickwork/demo-kit/sim';
import type { Outcome } from './sim/edits';
import type { Sim } from './sim/sim';
import type { SimInput } from './sim/state';

/** Gives the sim a command or an edit at once, and returns what came of an edit. It does nothing while a recording plays. */
export type Send = (input: SimInput) => Outcome | undefined;

/** The one way to change the sim on show, so that all is recorded. */
export class TapeDeck {
  readonly #recordings: Demo['recordings'];
  #sim: Sim | undefined;
  #step: ((take: () => SimInput) => void) | undefined;
  #outcome: Outcome | undefined;

  constructor(recordings: Demo['recordings']) {
    this.#recordings = recordings;
  }

  /** Starts to record a new bake's sim. `resync` is called after it has jumped. */
  record(sim: Sim, resync: () => void): void {
    const step = (input: SimInput): void => {
      this.#outcome = sim.step(input);
    };
    this.#step = this.#recordings.record(
      { step, save: sim.save, restore: sim.restore },
      // A keyframe of a large crowd takes several frames.
      {
        name: 'navmesh-lab',
        version: 1,
        keyframeEvery: stepsIn(30),
        keep: stepsIn(2 * 60),
        isBusy: () => sim.crowd.size > 300,
        resync,
      },
    );
    this.#sim = sim;
  }

  /** See {@link Send}. */
  readonly send: Send = (input) => {
    this.#outcome = undefined;
    // Through JSON, since the views' points are three's vectors.
    if (!this.#recordings.playing) this.#step?.(() => JSON.parse(JSON.stringify(input)));
    return this.#outcome;
  };

  /** Lets a sixtieth of a second pass, in the lab or in the recording that plays. */
  advance(): void {
    const before = this.#sim?.state.steps;
    this.#step?.(() => ({}));
    // A drag records an edit between each two steps, and would play at half speed.
    if (this.#recordings.playing && this.#sim?.state.steps === before) this.#step?.(() => ({}));
  }

  /** Goes back from any recording to the visitor's own lab. */
  stop(): void {
    this.#recordings.leave();
  }
}
