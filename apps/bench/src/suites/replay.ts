import { gzipSync } from 'node:zlib';
import type { Endless, SavingSim, Subject } from '@tickwork/demo-kit/soak';
import { timeIn, worstLap } from '../harness/report';
import { round } from '../harness/statistics';
import { duration } from '../harness/tables';
import { find, limitTarget } from '../harness/targets';
import type { Suite, Work } from '../harness/types';

const PLAY = 'Ten minutes of play';
const SEEK = 'The longest seeks in an hour';
const MINUTE = 60 * 60;
const HOUR = 60 * MINUTE;
/** The recorder's default. */
const KEYFRAME_EVERY = 600;
const SIZE = 'kB gzipped';
const MOST_STEPS = 'steps at most';

/** Skeleton Enemy, and the inputs that its tests' bot gives for so many steps, with a new game after each end. */
async function loadPlay(steps: number): Promise<{ start(): Endless<SavingSim>; inputs: unknown[] }> {
  const { endlessBot, startEndless } = await import('@tickwork/demo-kit/soak');
  const { createRandom } = await import('@tickwork/replay/math');
  const play: { randomPlay: Subject<SavingSim> } = await import(
    new URL('skeleton-play.js', import.meta.url).href
  );
  const start = (): Endless<SavingSim> => startEndless(play.randomPlay, 1);
  const sim = start();
  const next = endlessBot(play.randomPlay, sim, createRandom(1));
  const inputs = Array.from({ length: steps }, () => {
    const input = next();
    sim.step(input);
    // A game makes a new input for each step.
    return structuredClone(input);
  });
  return { start, inputs };
}

async function playWork(isRecorded: boolean): Promise<Work> {
  const { createRecorder, hashState } = await import('@tickwork/replay');
  const { start, inputs } = await loadPlay(10 * MINUTE);
  return {
    run(lap) {
      const sim = start();
      const stepper = isRecorded ? createRecorder(sim) : sim;
      for (let first = 0; first < inputs.length; first += KEYFRAME_EVERY)
        lap(() => {
          for (let tick = first; tick < first + KEYFRAME_EVERY; tick++) stepper.step(inputs[tick]);
        });
      return Number.parseInt(hashState(sim.save()).slice(0, 8), 16);
    },
  };
}

/** Seeks backwards to the tick before each keyframe, which is the farthest from the one that it starts at. */
async function seekWork(): Promise<Work> {
  const { createRecorder, createReplay } = await import('@tickwork/replay');
  const { start, inputs } = await loadPlay(HOUR);
  const sim = start();
  const recorder = createRecorder(sim);
  for (const input of inputs) recorder.step(input);
  const text = JSON.stringify(recorder.save());
  let [steps, mostSteps] = [0, 0];
  const step = (input: unknown): void => {
    steps++;
    sim.step(input);
  };
  const replay = createReplay({ ...sim, step }, text);
  return {
    run(lap) {
      for (let tick = HOUR - 1; tick > 0; tick -= KEYFRAME_EVERY) {
        steps = 0;
        lap(() => replay.seek(tick));
        mostSteps = Math.max(mostSteps, steps);
      }
      return mostSteps;
    },
    figures: () => ({ [MOST_STEPS]: mostSteps, [SIZE]: gzipSync(text).length / 1000 }),
  };
}

/** What it costs to record a real game, and to seek in it. */
export const replay: Suite = {
  name: 'replay',
  operation: 'one step, or one seek',
  cases: [
    {
      title: PLAY,
      operations: 10 * MINUTE,
      replays: 15,
      contenders: [
        { name: 'Recorded', role: 'ours', setUp: () => playWork(true) },
        { name: 'Not recorded', role: 'floor', setUp: () => playWork(false) },
      ],
    },
    {
      title: SEEK,
      operations: HOUR / KEYFRAME_EVERY,
      replays: 3,
      contenders: [{ name: 'Recorded', role: 'ours', setUp: seekWork }],
    },
  ],
  judge(results) {
    const [recorded, plain] = ['Recorded', 'Not recorded'].map((name) => find(results, PLAY, name).times[0]);
    const { figures, laps = [] } = find(results, SEEK, 'Recorded');
    const seek = limitTarget('The longest seek', figures[MOST_STEPS], KEYFRAME_EVERY, ' steps');
    return [
      limitTarget('What recording adds to a step', (recorded / plain - 1) * 100, 5, '%'),
      limitTarget('An hour, gzipped', figures[SIZE], 1000, ' kB'),
      { ...seek, measured: `${seek.measured}; the slowest takes ${(Math.max(...laps) / 1e6).toFixed(0)} ms` },
    ];
  },
  report(results) {
    const seek = find(results, SEEK, 'Recorded');
    return {
      notes: [
        `A step takes ${timeIn(results, PLAY, 'Recorded')} recorded, keyframes included, and ${timeIn(results, PLAY, 'Not recorded')} not recorded.`,
        `An hour is ${round(seek.figures[SIZE])} kB gzipped.`,
        `The longest seeks run ${seek.figures[MOST_STEPS]} steps. They take ${timeIn(results, SEEK, 'Recorded')} on average, and ${duration(worstLap(seek))} at worst.`,
      ],
    };
  },
};
