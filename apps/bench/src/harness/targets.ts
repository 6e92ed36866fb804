import { median, quantile, round, roundRatios } from './statistics';
import type { Measurement, Results, Verdict } from './types';

/** Finds one contender's measurement. */
export function find(results: Results, title: string, name: string): Measurement {
  const found = results.get(title)?.find((each) => each.name === name);
  if (!found) throw new Error(`"${title}" has no contender "${name}".`);
  return found;
}

/** Judges `name`'s speed against one peer, by default the fastest. Ratios are taken within each round, so drift cancels. */
export function speedTarget(
  results: Results,
  title: string,
  name: string,
  atLeast: number,
  against?: string,
): Verdict {
  const peers = results.get(title)?.filter(({ role }) => role === 'peer') ?? [];
  const peer = against
    ? find(results, title, against)
    : peers.toSorted((a, b) => median(a.times) - median(b.times))[0];
  const ratios = roundRatios(peer.times, find(results, title, name).times);
  const [low, middle, high] = [0.25, 0.5, 0.75].map((at) => quantile(ratios, at));
  return {
    what: `${title}: ${name} against ${peer.name}`,
    measured: `${middle.toFixed(2)}× (${low.toFixed(2)}–${high.toFixed(2)})`,
    target: `${atLeast}× or more`,
    met: middle >= atLeast,
  };
}

/** The share by which a guarded ratio may worsen. Noise moves one by about a tenth, and another processor by as much again. */
export const GUARD_MARGIN = 0.2;

/** The target that keeps a package from slowing down. `reached` is its ratio to its peer: the lower of a Xeon's and an EPYC's. */
export const guard = (reached: number): number => Number((reached * (1 - GUARD_MARGIN)).toFixed(2));

/** One contender's time over another's, as the median of the rounds. */
export function timeRatio(results: Results, title: string, name: string, other: string): number {
  return median(roundRatios(find(results, title, name).times, find(results, title, other).times));
}

/** Judges a figure that must stay low. */
export function limitTarget(what: string, value: number, atMost: number, unit: string): Verdict {
  return {
    what,
    measured: `${round(value)}${unit}`,
    target: `${atMost}${unit} or less`,
    met: value <= atMost,
  };
}

/** Judges "no garbage". One allocation is 16 bytes or more, and measuring makes a few itself. */
export function garbageTarget(results: Results, title: string, name: string): Verdict {
  return limitTarget(
    `${title}: garbage of ${name}`,
    Number(find(results, title, name).garbage.toFixed(2)),
    0.1,
    ' B',
  );
}

/** Judges "linear": by default the time for one operation may double in the larger case, which no longer fits the caches. */
export function growthTarget(
  results: Results,
  small: string,
  large: string,
  name: string,
  atMost = 2,
): Verdict {
  const [before, after] = [small, large].map((title) => median(find(results, title, name).times));
  return limitTarget(
    `${name}: time of one operation, ${large} against ${small}`,
    after / before,
    atMost,
    '×',
  );
}
