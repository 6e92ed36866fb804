import { doesNotMatch, match, strictEqual } from 'node:assert';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { preview } from 'vite';
import { run } from '../../run.ts';
import { root } from '../../workspace.ts';
import { withPage } from './browser.ts';

// The checks of Vite's vanilla-ts template, which the tutorial starts from.
const compilerOptions = {
  strict: true,
  target: 'ES2023',
  module: 'ESNext',
  moduleResolution: 'Bundler',
  types: [],
  skipLibCheck: true,
  verbatimModuleSyntax: true,
  erasableSyntaxOnly: true,
  noUnusedLocals: true,
  noUnusedParameters: true,
  noEmit: true,
};

// Frames come only when asked for, a quarter of a second apart, so the game goes the same way on any machine.
const FRAMES_ON_DEMAND = `{
  let waiting = [];
  let now = 0;
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.runFrames = (count) => {
    for (let i = 0; i < count; i++) {
      now += 250;
      for (const callback of waiting.splice(0)) callback(now);
    }
  };
}`;

/** Holds real keys for a while, and gives the status line. */
type Hold = (seconds: number, ...keys: string[]) => Promise<string>;

async function open(page: Page, url: string): Promise<Hold> {
  await page.addInitScript(FRAMES_ON_DEMAND);
  await page.goto(url);
  return async (seconds, ...keys) => {
    for (const key of keys) await page.keyboard.down(key);
    await page.evaluate(`runFrames(${seconds * 4})`);
    for (const key of keys) await page.keyboard.up(key);
    return page.evaluate('document.getElementById("status").textContent');
  };
}

async function stealAndBeSeen(hold: Hold): Promise<string> {
  match(await hold(0.25), /Shop shut · Guard: patrol · Steal/);
  await hold(4, 'd');
  await hold(1.25, 'w');
  await hold(0.25, 'd');
  match(await hold(0.25, 'a'), /Sell the gem/);
  await hold(0.75, 's');
  const status = await hold(0.5);
  match(status, /Shop open · Guard: chase/);
  return status;
}

/** Steals the gem, is seen, saves, is caught, reloads the page, loads, stuns the guard and sells the gem. */
async function playThrough(page: Page, url: string): Promise<void> {
  const hold = await open(page, url);
  const whenSaved = await stealAndBeSeen(hold);
  await page.keyboard.press('k');
  match(await hold(2), /Caught!/);

  await page.reload();
  await page.keyboard.press('l');
  strictEqual(await hold(0.25), whenSaved); // a page's first frame only draws
  match(await hold(0.5, 'Space'), /Guard: stunned/);
  await hold(0.5, 'a', 's');
  await hold(2.75, 'a');
  match(await hold(0.75, 's'), /Sold!/);
}

/** Is caught, opens the devtools, drags the timeline back, and reads when and why the guard began to chase. */
async function lookBack(page: Page, url: string): Promise<void> {
  await page.setViewportSize({ width: 400, height: 300 });
  const hold = await open(page, url);
  await page.waitForSelector('tickwork-devtools', { state: 'attached' });
  await stealAndBeSeen(hold);
  match(await hold(2), /Caught!/);

  await page.getByRole('button', { name: 'Devtools' }).click();
  await hold(0.25);
  const textOf = (name: string): Promise<string> => page.getByRole('region', { name }).innerText();
  const { x, y, width, height } = (await page.getByLabel('Timeline').boundingBox()) ?? {
    x: 0,
    y: 0,
    width: 0,
    height: 0,
  };
  /** A seek is spread over frames, and dots follow the time until it has ended. */
  async function settle(): Promise<string> {
    do await hold(0.25);
    while ((await page.locator('.moment').innerText()).endsWith('…'));
    return hold(0.25);
  }
  await page.mouse.move(x + width - 8, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width * 0.72, y + height / 2, { steps: 3 });
  await page.mouse.up();
  match(await settle(), /Guard: chase · Sell the gem/);
  match(await textOf('game.machine'), /0:0[56]\.\d\s+patrol → chase\s+noticed the thief/);

  await page.getByTitle('Go to this moment').click();
  await settle();
  match(await textOf('game.machine'), /In chase for 0\.0 s/);
  match(await textOf('game.guard.senses'), /player\s+seen, at [\d.]+ m\s+100%/);
  await page.getByLabel('Timeline').press('Tab');
  await page.keyboard.press('Shift+Tab');
  await page.keyboard.press('ArrowLeft');
  match(await settle(), /Guard: patrol/);
  match(await textOf('game.guard.senses'), /player\s+(outside the cone|out of range|blocked)/);
}

async function play(
  dir: string,
  outDir: string,
  how: (page: Page, url: string) => Promise<void>,
): Promise<void> {
  const server = await preview({
    root: dir,
    configFile: false,
    logLevel: 'error',
    build: { outDir },
    preview: { port: Number(process.env.TICKWORK_TEST_PORT ?? 0) },
  });
  try {
    await withPage((page) => how(page, server.resolvedUrls?.local[0] ?? ''));
  } finally {
    await server.close();
  }
}

/**
 * Copies a checkout's apps/tutorial into `consumer`, where the packages are installed; then type-checks it, builds it with Vite, and plays
 * the build in Chromium with real keys. Today's gets a second build, for development, which has the devtools.
 */
export async function playTutorial(consumer: string, checkout = root): Promise<void> {
  const dir = join(consumer, 'tutorial');
  for (const name of ['index.html', 'src'])
    cpSync(join(checkout, 'apps/tutorial', name), join(dir, name), { recursive: true });
  const include = ['src', join(root, 'node_modules/vite/client.d.ts')];
  writeFileSync(join(dir, 'tsconfig.json'), JSON.stringify({ compilerOptions, include }));
  await run(dir, process.execPath, join(root, 'node_modules/typescript/bin/tsc'));

  const build = [join(root, 'node_modules/vite/bin/vite.js'), 'build'];
  await run(dir, process.execPath, ...build);
  for (const file of readdirSync(join(dir, 'dist/assets')))
    doesNotMatch(
      readFileSync(join(dir, 'dist/assets', file), 'utf8'),
      /tickwork-devtools/,
      `${file} has the devtools`,
    );
  await play(dir, 'dist', playThrough);

  if (checkout !== root) return;
  writeFileSync(join(dir, '.env.development'), 'NODE_ENV=development\n');
  await run(dir, process.execPath, ...build, '--mode', 'development', '--outDir', 'dev');
  await play(dir, 'dev', lookBack);
}
