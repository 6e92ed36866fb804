import { fileURLToPath } from 'node:url';
import type { Browser } from '@playwright/test';
import { reportObserved } from '../../harness/report';
import { quantile } from '../../harness/statistics';
import { limitTarget } from '../../harness/targets';
import type { Suite, Verdict } from '../../harness/types';
import type { GAMES } from './games';
import type { Frames, Mode } from './page';

type Game = keyof typeof GAMES;

const [WARM_UP, FRAMES, RUNS] = [180, 300, 3];
/** These make the page's clock exact to 5 µs. */
const HEADERS = {
  'cross-origin-opener-policy': 'same-origin',
  'cross-origin-embedder-policy': 'require-corp',
};

interface Measured extends Frames {
  /** The milliseconds of a frame on the main thread outside the game's step, with painting and collecting garbage. */
  mean: number;
}

async function play(
  browser: Browser,
  script: string,
  game: Game,
  mode: Mode,
  frames: number,
): Promise<Measured> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 1000 } });
  try {
    await page.route('**/*', (route) =>
      route.fulfill({ contentType: 'text/html', body: '<!doctype html>', headers: HEADERS }),
    );
    await page.goto('http://localhost/');
    await page.addScriptTag({ content: script });
    await page.evaluate(`rig.start(${JSON.stringify(game)}, '${mode}')`);
    await page.evaluate(`rig.play(${Math.min(WARM_UP, frames)})`);
    const session = await page.context().newCDPSession(page);
    await session.send('Performance.enable');
    const busy = async (): Promise<number> =>
      1000 *
      ((await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration')
        ?.value ?? Number.NaN);
    const before = await busy();
    const played: Frames = await page.evaluate(`rig.play(${frames})`);
    const mean = ((await busy()) - before - played.steps) / frames;
    const drawn = await page.locator('canvas').count();
    if ((await page.locator('.problem').count()) > 0 || drawn > 0 !== (mode === 'open'))
      throw new Error(`The devtools did not show ${game} as they should.`);
    return { ...played, mean };
  } finally {
    await page.close();
  }
}

async function judge(run: (mode: Mode) => Promise<Measured>, game: Game): Promise<Verdict[]> {
  const runs: Record<Mode, Measured[]> = { none: [await run('none')], shut: [await run('shut')], open: [] };
  while (runs.open.length < RUNS) runs.open.push(await run('open'));
  const mean = (mode: Mode): number => Math.min(...runs[mode].map((each) => each.mean)) - runs.none[0].mean;
  const worst = Math.min(...runs.open.map(({ own }) => Math.max(...own)));
  const shut = quantile(runs.shut[0].own, 0.5) - quantile(runs.none[0].own, 0.5);
  return [
    limitTarget(`${game}: a frame, shut`, Number(Math.max(shut, 0).toFixed(2)), 0.02, ' ms'),
    limitTarget(`${game}: the mean frame, open`, mean('open'), 2, ' ms'),
    limitTarget(`${game}: the worst frame, open`, worst, 2, ' ms'),
  ];
}

/** What the devtools add to a frame in Chromium, with every section unfolded. */
export const devtools: Suite = {
  name: 'devtools',
  operation: 'one frame',
  cases: [],
  judge: () => [],
  async observe(verifyOnly) {
    const [{ chromium }, { buildSync }, { findChromium }] = await Promise.all([
      import('@playwright/test'),
      import('esbuild'),
      import('../../../../../tooling/chromium'),
    ]);
    const entry = fileURLToPath(new URL('devtools-page.js', import.meta.url));
    const [{ text }] = buildSync({
      entryPoints: [entry],
      bundle: true,
      write: false,
      logLevel: 'error',
    }).outputFiles;
    const browser = await chromium.launch({ executablePath: findChromium() });
    try {
      const verdicts: Verdict[] = [];
      for (const game of ['5,000 agents', '10,000 NPCs'] as const) {
        if (verifyOnly) await play(browser, text, game, 'open', 5);
        else verdicts.push(...(await judge((mode) => play(browser, text, game, mode, FRAMES), game)));
      }
      return verdicts;
    } finally {
      await browser.close();
    }
  },
  report: reportObserved,
};
