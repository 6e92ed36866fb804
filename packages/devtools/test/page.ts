import { fileURLToPath } from 'node:url';
import { chromium } from '@playwright/test';
import { buildSync } from 'esbuild';
import { afterAll, test as base, expect } from 'vitest';
import { launchOptions } from '../../../tooling/chromium';

const [script] = buildSync({
  entryPoints: [fileURLToPath(new URL('page-script.ts', import.meta.url))],
  bundle: true,
  write: false,
  conditions: ['@tickwork/source'],
}).outputFiles;
const POLICY = "default-src 'none'; script-src 'self'; require-trusted-types-for 'script'";
const HTML =
  '<!doctype html><meta name="viewport" content="width=device-width"><body><script src="script.js"></script>';

/** A `test` that gives a page under a strict CSP, and fails on any error there, a violation included. */
export function pageTest() {
  const options = launchOptions();
  const browser = chromium.launch({ ...options, args: [...options.args, '--js-flags=--expose-gc'] });
  afterAll(async () => (await browser).close());
  return base.extend({
    device: [{ viewport: { width: 900, height: 900 } }, {}],
    async page({ device }, use) {
      const page = await (await browser).newPage(device);
      const errors = [];
      page.setDefaultTimeout(15_000);
      page.on('pageerror', (error) => errors.push(error.stack));
      page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
      await page.route('**/*', (route) =>
        route.request().url().endsWith('.js')
          ? route.fulfill({ contentType: 'text/javascript; charset=utf-8', body: script.text })
          : route.fulfill({
              contentType: 'text/html',
              body: HTML,
              headers: { 'content-security-policy': POLICY },
            }),
      );
      await page.goto('http://localhost/');
      await use(page);
      await page.close();
      expect(errors).toEqual([]);
    },
  });
}

export const section = (page, name) => page.getByRole('region', { name, exact: true });
export const button = (within, name) => within.getByRole('button', { name, exact: true });

/** Waits for what `read` gives. */
export const soon = (read) => expect.poll(read, { timeout: 15_000 });

/** Waits for a part of the panel's text, with each run of white space as one space. */
export const textOf = (locator) => soon(async () => (await locator.innerText()).replace(/\s+/g, ' '));

export async function unfoldAll(page) {
  await page.locator('summary').first().waitFor();
  for (const summary of await page.locator('summary').all()) await summary.click();
}
