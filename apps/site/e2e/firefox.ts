import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { type Browser, launch, type Page } from 'puppeteer-core';

const find = (...names: string[]): string | undefined =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((dir) => names.map((name) => join(dir, name)))
    .find(existsSync);
const firefoxPath = find('firefox-esr', 'firefox');

/** With no GPU, headless Firefox has no WebGL. On a virtual display it has Mesa's. */
export const hasFirefox = Boolean(firefoxPath && find('Xvfb'));

/**
 * Gives a test a tab of a stock Firefox, and fails it on any console error, uncaught error or missing file. Playwright drives only
 * its own build of Firefox, so this one is driven by Puppeteer, over WebDriver BiDi.
 */
export const test = base.extend<{ tab: Page }, { display: string; firefox: Browser }>({
  display: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      // It picks a free display, and prints its number when it is ready.
      const xvfb = spawn('Xvfb', ['-displayfd', '1', '-nolisten', 'tcp'], {
        stdio: ['ignore', 'pipe', 'ignore'],
      });
      const [number] = await once(xvfb.stdout, 'data');
      await use(`:${Number.parseInt(number, 10)}`);
      xvfb.kill();
    },
    { scope: 'worker' },
  ],
  firefox: [
    async ({ display }, use) => {
      const firefox = await launch({
        browser: 'firefox',
        executablePath: firefoxPath,
        headless: false,
        env: { ...process.env, DISPLAY: display, MOZ_ENABLE_WAYLAND: '0' },
        // Software WebGL is slow in a large window.
        defaultViewport: { width: 640, height: 400 },
      });
      await use(firefox);
      await firefox.close();
    },
    { scope: 'worker' },
  ],
  async tab({ firefox }, use) {
    const tab = await firefox.newPage();
    const errors: string[] = [];
    tab.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    tab.on('pageerror', (error) => errors.push(String(error)));
    tab.on(
      'response',
      (response) => response.status() >= 400 && errors.push(`${response.status()} ${response.url()}`),
    );
    await use(tab);
    await tab.close();
    expect(errors).toEqual([]);
  },
});
