import { execFile, spawnSync } from 'node:child_process';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { chromium } from '@playwright/test';
import { findChromium } from '../../../../tooling/chromium';

/** A JavaScript engine other than Node's. */
export interface Engine {
  name: string;
  isInstalled(): boolean;
  /** Runs a module that calls `print` once, and gives what it printed. */
  run(code: string): Promise<string>;
}

function shell(name: string, command: string): Engine {
  return {
    name: `${name} (${command})`,
    isInstalled: () => !spawnSync(command, ['--help']).error,
    async run(code) {
      const folder = await mkdtemp(join(tmpdir(), 'tickwork-'));
      try {
        const file = join(folder, 'play.mjs');
        await writeFile(file, code);
        return (await promisify(execFile)(command, ['-m', file], { maxBuffer: 1e8 })).stdout;
      } finally {
        await rm(folder, { recursive: true });
      }
    },
  };
}

const browser: Engine = {
  name: 'Chromium',
  isInstalled() {
    try {
      return Boolean(findChromium());
    } catch {
      return false;
    }
  },
  async run(code) {
    const running = await chromium.launch({ executablePath: findChromium(), args: ['--disable-gpu'] });
    try {
      const page = await running.newPage();
      // As text, since the test runner would rewrite an `import`.
      return await page.evaluate(`new Promise((resolve, reject) => {
        window.print = resolve;
        import(URL.createObjectURL(new Blob([${JSON.stringify(code)}], { type: 'text/javascript' }))).catch(reject);
      })`);
    } finally {
      await running.close();
    }
  },
};

/** Those of Chrome, Firefox and Safari. */
export const ENGINES: Engine[] = [browser, shell('SpiderMonkey', 'gjs'), shell('JavaScriptCore', 'jsc')];
