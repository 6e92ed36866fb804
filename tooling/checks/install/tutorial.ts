import { match, strictEqual } from 'node:assert';
import { cpSync, writeFileSync } from 'node:fs';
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

/** Steals the gem, is seen, saves, is caught, reloads the page, loads, stuns the guard and sells the gem. */
async function playThrough(page: Page, url: string): Promise<void> {
  async function hold(seconds: number, ...keys: string[]): Promise<string> {
    for (const key of keys) await page.keyboard.down(key);
    await page.evaluate(`runFrames(${seconds * 4})`);
    for (const key of keys) await page.keyboard.up(key);
    return page.evaluate('document.getElementById("status").textContent');
  }
  await page.addInitScript(FRAMES_ON_DEMAND);
  await page.goto(url);
  match(await hold(0.25), /Shop shut · Guard: patrol · Steal/);
  await hold(4, 'd');
  await hold(1.25, 'w');
  await hold(0.25, 'd');
  match(await hold(0.25, 'a'), /Sell the gem/);
  await hold(0.75, 's');
  const whenSaved = await hold(0.5);
  match(whenSaved, /Shop open · Guard: chase/);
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

/**
 * Copies a checkout's apps/tutorial into `consumer`, where the packages are installed; then type-checks it, builds it with Vite, and plays
 * the build in Chromium with real keys.
 */
export async function playTutorial(consumer: string, checkout = root): Promise<void> {
  const dir = join(consumer, 'tutorial');
  for (const name of ['index.html', 'src'])
    cpSync(join(checkout, 'apps/tutorial', name), join(dir, name), { recursive: true });
  writeFileSync(join(dir, 'tsconfig.json'), JSON.stringify({ compilerOptions, include: ['src'] }));
  await run(dir, process.execPath, join(root, 'node_modules/typescript/bin/tsc'));
  await run(dir, process.execPath, join(root, 'node_modules/vite/bin/vite.js'), 'build');

  const server = await preview({
    root: dir,
    configFile: false,
    logLevel: 'error',
    preview: { port: Number(process.env.TICKWORK_TEST_PORT ?? 0) },
  });
  try {
    await withPage((page) => playThrough(page, server.resolvedUrls?.local[0] ?? ''));
  } finally {
    await server.close();
  }
}
