// The runs take turns a long stretch at a time, and not step by step, so that the wall clock has moved on between them.
import { checkFunction } from '@tickwork/internal';
import type { DeterminismOptions, Sim, Verdict } from './api';
import { checkWhole, playStep, snapshotOf } from './checks';
import type { Divergence } from './compare';
import { build, flatten } from './inputs';
import { Run, Sims, type Stretch } from './runs';

/** In characters of saves: how much of the straight run is held at once. */
const LONGEST_STRETCH = 20_000_000;
/** A check that is shorter than this is repeated, since it could be over within a millisecond, or win a toss of a coin by luck. */
const LEAST_WORK = 2_000_000;
const MOST_REPEATS = 200;

/** A Weyl sequence through MurmurHash3's finaliser, after SplitMix (Steele, Lea and Flood, 2014). */
function seeded(seed: number): () => number {
  let state = Math.imul(seed, 0x2545f491);
  return () => {
    state = (state + 0x9e3779b9) | 0;
    const first = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
    return ((second ^ (second >>> 16)) >>> 0) / 0x100000000;
  };
}

function compareRuns(
  sims: Sims,
  input: (tick: number, sim: Sim) => unknown,
  { steps, reloadEvery, compareEvery }: Record<'steps' | 'reloadEvery' | 'compareEvery', number>,
): Verdict {
  const straight = new Run(sims);
  let others: Run[] = [];
  let found: Divergence | undefined;
  for (let tick = 0; tick <= steps && !found; ) {
    const stretch: Stretch = [];
    let work = 0;
    let latest = 0;
    for (; tick <= steps && work < LONGEST_STRETCH; tick++) {
      const tokens = flatten(tick > 0 ? input(tick - 1, straight.sim) : undefined);
      if (tick > 0) playStep(straight.sim, build(tokens));
      const isCompared = tick % compareEvery === 0 || tick % reloadEvery === 0 || tick === steps;
      const state = isCompared ? snapshotOf(straight.sim, tick) : undefined;
      stretch.push({ tick, state, input: tokens });
      latest = state?.length ?? latest;
      work += latest;
    }
    const isFirst = others.length === 0;
    if (isFirst) others = [new Run(sims), new Run(sims, reloadEvery)];
    for (const run of others) found = run.follow(stretch, found);
    for (
      let repeats = 1;
      isFirst && repeats <= MOST_REPEATS && (repeats + 1) * work < LEAST_WORK;
      repeats++
    ) {
      const again = new Run(sims);
      found = again.follow(stretch, found);
      sims.dispose(again.sim);
    }
  }
  return found ?? { status: 'same' };
}

/**
 * Tests a sim for the promise. It compares a straight run with a second one, and with one that is saved through JSON and restored into
 * a new sim along the way. It finds unseeded randomness, the wall clock, and state that the save leaves out, once they show in a save.
 *
 * @throws If a save or an input is not JSON-safe, naming the path; or what the sim throws.
 * @example
 * {@includeCode ../examples/determinism.ts}
 */
export function checkDeterminism<Input, Subject extends Sim<Input>>(
  options: DeterminismOptions<Input, Subject>,
): Verdict {
  const { create: make, input, steps, seed = 1, reloadEvery = 1, compareEvery = 1 } = { ...options };
  checkFunction('create', make);
  checkFunction('input', input);
  checkWhole('steps', steps, 0, Number.MAX_SAFE_INTEGER);
  checkWhole('reloadEvery', reloadEvery, 1, Infinity);
  checkWhole('compareEvery', compareEvery, 1, Infinity);
  const random = seeded(checkWhole('seed', seed, 0, 0xffffffff));
  const sims = new Sims(make);
  try {
    return compareRuns(sims, (tick, sim) => input(tick, random, sim as Subject), {
      steps,
      reloadEvery,
      compareEvery,
    });
  } finally {
    sims.disposeAll();
  }
}
