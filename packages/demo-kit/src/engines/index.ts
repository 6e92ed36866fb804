import { fileURLToPath } from 'node:url';
import { createRecorder, hashState } from '@tickwork/replay';
import { createRandom } from '@tickwork/replay/math';
import { buildSync } from 'esbuild';
import { beforeAll, test } from 'vitest';
import { stepsIn } from '../sim';
import { endlessBot, type SavingSim, type Subject, startEndless } from '../soak';
import { ENGINES } from './engines';

const STEPS = stepsIn(10 * 60);

/** A module that plays a recording from its first tick to its last, with no reload, and prints the outcome. */
function bundlePlayer(folder: URL, recording: unknown, hash: string): string {
  const contents = `
    import { startEndless } from '@tickwork/demo-kit/soak';
    import { createReplay, hashState } from '@tickwork/replay';
    import { randomPlay } from './random-play';
    const sim = startEndless(randomPlay, 0);
    const replay = createReplay(sim, ${JSON.stringify(JSON.stringify(recording))});
    while (replay.step());
    const hash = hashState(sim.save());
    print(JSON.stringify({ steps: replay.tick, hash, verdict: hash === '${hash}' ? undefined : replay.verify() }));`;
  const stdin = { contents, resolveDir: fileURLToPath(folder) };
  const conditions = ['@tickwork/source'];
  const loader = { '.csv': 'text' } as const;
  // Baking a mesh times itself, and gjs has no `performance`.
  const banner = { js: 'globalThis.performance ??= { now: Date.now };' };
  return buildSync({ stdin, conditions, loader, banner, bundle: true, format: 'esm', write: false })
    .outputFiles[0].text;
}

/**
 * Declares the tests that ten minutes of a demo, recorded in Node, end in the same hash in each other engine. One that is not
 * installed is skipped, unless `TICKWORK_ALL_ENGINES` is set.
 *
 * @param subject - The `randomPlay` that `./random-play` exports. That file is bundled, so it may use nothing of Node.
 * @param moduleUrl - The test's `import.meta.url`.
 */
export function testEngines<Game extends SavingSim>(subject: Subject<Game>, moduleUrl: string): void {
  let [code, hash] = ['', ''];
  beforeAll(() => {
    const seed = Number(process.env.TICKWORK_SEED ?? 1);
    const sim = startEndless(subject, seed);
    const next = endlessBot(subject, sim, createRandom(seed));
    const recorder = createRecorder(sim);
    while (recorder.tick < STEPS) recorder.step(next());
    hash = hashState(sim.save());
    code = bundlePlayer(new URL('.', moduleUrl), recorder.save(), hash);
  }, 600_000);

  for (const { name, isInstalled, run } of ENGINES) {
    const isRun = Boolean(process.env.TICKWORK_ALL_ENGINES) || isInstalled();
    test.runIf(isRun).concurrent(`ten minutes end in ${name} as in Node`, async ({ expect }) => {
      const { verdict, ...outcome } = JSON.parse(await run(code));
      expect(outcome, `verify says ${JSON.stringify(verdict)}`).toEqual({ steps: STEPS, hash });
    });
  }
}
