import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type LaunchOptions } from '@playwright/test';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];

/** The browser in `CHROMIUM_PATH`, or one on `PATH`, or Playwright's own. */
export function findChromium(): string {
  const { CHROMIUM_PATH, PATH = '' } = process.env;
  if (CHROMIUM_PATH && !existsSync(CHROMIUM_PATH))
    throw new Error(`CHROMIUM_PATH names ${CHROMIUM_PATH}, which does not exist.`);
  const onPath = PATH.split(delimiter).flatMap((dir) => NAMES.map((name) => join(dir, name)));
  const found = CHROMIUM_PATH || [...onPath, chromium.executablePath()].find(existsSync);
  if (found) return found;
  throw new Error(
    'No Chromium was found. Install your system\'s, run "npx playwright install chromium", or set CHROMIUM_PATH.',
  );
}

/** Launch options that give WebGL 2 without a GPU. */
export function launchOptions(): LaunchOptions {
  return {
    executablePath: findChromium(),
    args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--disable-quic'],
  };
}
