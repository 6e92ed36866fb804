import { mainRatio } from '../harness/report';
import { round } from '../harness/statistics';
import { find, limitTarget, speedTarget, timeRatio } from '../harness/targets';
import type { Case, Results, Suite, Work } from '../harness/types';

type Range = readonly [least: number, most: number];
type Maths = (first: number, second: number) => number;

const CALLS = 4096;
const ERROR_SAMPLES = 200_000;
const ERROR_UNIT = 1e-16;
const ERROR_FIGURE = 'off';
const ANGLE: Range = [-1000, 1000];
const COORDINATE: Range = [-100, 100];

/** The range of each argument. */
const RANGES = {
  sin: [ANGLE],
  cos: [ANGLE],
  tan: [ANGLE],
  asin: [[-1, 1]],
  acos: [[-1, 1]],
  atan: [[-4, 4]],
  atan2: [COORDINATE, COORDINATE],
  exp: [[-20, 20]],
  log: [[0, 100]],
  pow: [
    [0, 100],
    [-8, 8],
  ],
  hypot: [COORDINATE, COORDINATE],
} satisfies Record<string, Range[]>;
type Name = keyof typeof RANGES;
const NAMES = Object.keys(RANGES) as Name[];

async function workOf(name: Name, isOurs: boolean): Promise<Work> {
  const library = await import('@tickwork/replay/math');
  const random = library.createRandom(name);
  const ranges: Range[] = RANGES[name];
  const [firsts, seconds] = ranges.map(([least, most]) =>
    Float64Array.from({ length: ERROR_SAMPLES }, () => random.float(least, most)),
  );
  const reference: Maths = Math[name];
  const measured: Maths = isOurs ? library[name] : reference;
  const call = (maths: Maths, i: number): number =>
    seconds ? maths(firsts[i], seconds[i]) : (maths as (value: number) => number)(firsts[i]);
  const results = new Float64Array(CALLS);

  const worstError = (): number =>
    firsts.reduce((worst, _, i) => Math.max(worst, Math.abs(call(measured, i) / call(reference, i) - 1)), 0);
  return {
    run() {
      for (let i = 0; i < CALLS; i++) results[i] = call(measured, i);
      return Math.abs(results[0]) + Math.abs(results[CALLS - 1]);
    },
    figures: isOurs ? () => ({ [ERROR_FIGURE]: worstError() / ERROR_UNIT }) : undefined,
  };
}

const caseOf = (name: Name): Case => ({
  title: name,
  operations: CALLS,
  tolerance: 1e-14,
  contenders: [
    { name: 'Tickwork', role: 'ours', setUp: () => workOf(name, true) },
    { name: 'Math', role: 'peer', setUp: () => workOf(name, false) },
  ],
});

const worstErrorOf = (results: Results): number =>
  Math.max(...NAMES.map((name) => find(results, name, 'Tickwork').figures[ERROR_FIGURE]));

/** The functions that give the same bits in every engine, beside the engine's own. */
export const maths: Suite = {
  name: 'maths',
  operation: 'one call',
  cases: NAMES.map(caseOf),
  showGarbage: true,
  judge(results) {
    return [
      ...NAMES.map((name) => speedTarget(results, name, 'Tickwork', 0.34)),
      limitTarget('Worst relative difference from Math', worstErrorOf(results), 100, 'e-16'),
    ];
  },
  report(results) {
    const ratios = NAMES.map((name) => ({ name, ratio: timeRatio(results, name, 'Math', 'Tickwork') }));
    const list = ratios
      .sort((a, b) => b.ratio - a.ratio)
      .map(({ name, ratio }) => `\`${name}\` ${mainRatio(ratio)}`);
    return {
      notes: [
        `Beside \`Math\`: ${list.join(', ')}.`,
        `The worst relative difference from \`Math\`, over ${round(ERROR_SAMPLES)} arguments each, is ${round(worstErrorOf(results))}e-16.`,
      ],
    };
  },
};
