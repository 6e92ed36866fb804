import { fileURLToPath } from 'node:url';
import { test as base, expect, type Page } from '@playwright/test';

export { expect };

/** Playwright's `test`, which also fails on any console error, uncaught error or failed request. */
export const test = base.extend<{ watchErrors: void }>({
  watchErrors: [
    async ({ page }, use) => {
      const errors: string[] = [];
      page.on(
        'console',
        (message) => message.type() === 'error' && errors.push(`${message.text()} ${message.location().url}`),
      );
      page.on('pageerror', (error) => errors.push(String(error)));
      await use();
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
});

/** A demo that moves only when it is told to. */
export interface DemoDriver {
  /** Takes `steps` steps with the keys and buttons that are down, then draws once. */
  run(steps: number): Promise<void>;
  /** Holds real keys for `steps` steps. */
  hold(keys: string[], steps: number): Promise<void>;
  /** Where a point of the scene is on the page, for a real click or tap. */
  toPage(point: { x: number; y?: number; z: number }): Promise<{ x: number; y: number }>;
  /** Evaluates an expression in which `sim` is the demo's sim. */
  read<T>(expression: string): Promise<T>;
}

/** Opens a demo of the built site with a fixed seed and its loop stopped. */
export async function openDemo(page: Page, name: string, seed = 1): Promise<DemoDriver> {
  await page.goto(`demos/${name}/?manual&seed=${seed}`);
  await page.waitForFunction('window.tickwork');
  const run = (steps: number): Promise<void> => page.evaluate(`tickwork.run(${steps})`);
  return {
    run,
    async hold(keys, steps) {
      for (const key of keys) await page.keyboard.down(key);
      await run(steps);
      for (const key of keys) await page.keyboard.up(key);
    },
    toPage: ({ x, y = 0, z }) => page.evaluate(`tickwork.stage.toPage(${JSON.stringify({ x, y, z })})`),
    read: (expression) => page.evaluate(`(({ sim }) => (${expression}))(tickwork.game)`),
  };
}

/** As {@link openDemo}, but the scene is never drawn, for tests that do not look at it: frames are slow. */
export async function openUndrawn(page: Page, name: string): Promise<DemoDriver> {
  await page.addInitScript(`
    for (const draw of ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced'])
      WebGL2RenderingContext.prototype[draw] = () => {};
  `);
  const demo = await openDemo(page, name);
  await page.evaluate('tickwork.stage.renderer.render = () => {}');
  return demo;
}

/** Presses "Save a recording" in the menu or screen that is open, and gives the file's path. */
export async function saveRecording(page: Page): Promise<string> {
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Save a recording' }).press('Enter');
  return (await download).path();
}

/** Whether the page would have the browser ask before it closes. */
export function asksBeforeClosing(page: Page): Promise<boolean> {
  return page.evaluate("!dispatchEvent(new Event('beforeunload', { cancelable: true }))");
}

/** Saves the page as the gallery picture of the demo whose e2e/picture.ts is at `moduleUrl`. */
export async function savePicture(page: Page, moduleUrl: string): Promise<void> {
  await page.screenshot({
    path: fileURLToPath(new URL('../picture.jpg', moduleUrl)),
    quality: 85,
    animations: 'disabled',
  });
}
