// The runs that a check of determinism compares with its straight one.
import { checkSync, messageOf } from '@tickwork/internal';
import type { Sim } from './api';
import { checkSim, restoreSnapshot, snapshotOf } from './checks';
import { compare, type Divergence } from './compare';
import { build, type Tokens } from './inputs';

/** Some ticks of the straight run: the input that led to each, and its save if it is compared. */
export type Stretch = { tick: number; state: string | undefined; input: Tokens }[];

/** Makes the sims of a check, and disposes of each once. */
export class Sims {
  readonly #make: () => Sim;
  readonly #seen = new WeakSet<Sim>();
  readonly #live = new Set<Sim>();

  constructor(make: () => Sim) {
    this.#make = make;
  }

  create(): Sim {
    const make = this.#make;
    const sim = checkSim('The created sim', checkSync('create', make()));
    if (this.#seen.has(sim))
      throw new TypeError('create must make a new sim each time, but gave the same one twice.');
    this.#seen.add(sim);
    this.#live.add(sim);
    return sim;
  }

  dispose(sim: Sim & { dispose?(): void }): void {
    if (this.#live.delete(sim)) sim.dispose?.();
  }

  disposeAll(): void {
    for (const sim of this.#live) this.dispose(sim);
  }
}

/** One run of a sim. */
export class Run {
  sim: Sim;
  readonly #sims: Sims;
  readonly #reloadEvery: number;

  constructor(sims: Sims, reloadEvery = Infinity) {
    this.#sims = sims;
    this.#reloadEvery = reloadEvery;
    this.sim = sims.create();
  }

  /** Plays a stretch, and says where it first parts from it, unless an earlier place is known. */
  follow(stretch: Stretch, known: Divergence | undefined): Divergence | undefined {
    for (const { tick, state, input } of stretch) {
      if (known && tick >= known.tick) break;
      if (tick > 0) this.#step(tick, input);
      if (state === undefined) continue;
      const isDue = this.#reloadEvery < Infinity && tick % this.#reloadEvery === 0;
      const divergence =
        compare(tick, state, snapshotOf(this.sim, tick)) ?? (isDue ? this.#reload(tick, state) : undefined);
      if (divergence) return divergence;
    }
    return known;
  }

  #step(tick: number, input: Tokens): void {
    try {
      this.sim.step(build(input));
    } catch (cause) {
      const run = this.#reloadEvery < Infinity ? 'reloaded' : 'second';
      throw new Error(
        `The ${run} run threw on its way to tick ${tick}, where the straight run did not. ${messageOf(cause)}`,
        { cause },
      );
    }
  }

  #reload(tick: number, state: string): Divergence | undefined {
    this.#sims.dispose(this.sim);
    this.sim = this.#sims.create();
    restoreSnapshot(this.sim, state);
    return compare(tick, state, snapshotOf(this.sim, tick));
  }
}
