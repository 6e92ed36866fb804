import { join } from 'node:path';
import { defineConfig } from '@playwright/test';
import { launchOptions } from '../chromium.ts';
import { root } from '../workspace.ts';

const port = Number(process.env.TICKWORK_TEST_PORT ?? 4871);
// Every test runs against the built site under a sub-path, as on a project page of a static host.
const baseURL = `http://localhost:${port}/some/sub-path/`;
// With TICKWORK_DEMO, only that demo is built and served, at its place in the site.
const demo = process.env.TICKWORK_DEMO;
const demoPath = demo ? `demos/${demo}/` : '';
const serve = demo
  ? `npm run build -w apps/${demo} -- --logLevel error && npm exec -w apps/${demo} -- vite preview`
  : 'npm run serve -w apps/site --';

export default defineConfig({
  testDir: join(root, 'apps'),
  outputDir: join(root, 'test-results', demo ?? ''),
  // Software WebGL takes every core that it can get.
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  forbidOnly: !!process.env.CI,
  reporter: 'list',
  use: {
    baseURL,
    launchOptions: launchOptions(),
    viewport: { width: 1100, height: 680 },
    screenshot: 'only-on-failure',
  },
  projects: [
    { name: 'tests', testMatch: '*/e2e/*.spec.ts' },
    { name: 'pictures', testMatch: '*/e2e/picture.ts', use: { viewport: { width: 1280, height: 720 } } },
  ],
  webServer: {
    command: `${serve} --port ${port} --strictPort --base /some/sub-path/${demoPath}`,
    cwd: root,
    url: baseURL + demoPath,
    // A killed Vite would leave its one-server-per-project lock behind.
    gracefulShutdown: { signal: 'SIGINT', timeout: 5000 },
  },
});
