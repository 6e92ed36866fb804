import type { Page } from '@playwright/test';

/** The game, moving only when it is told to. Expressions may use `game`. */
export interface Village {
  read<T>(expression: string): Promise<T>;
  /** Steps until the expression holds, for at most `limit` steps, and waits for that to be drawn. */
  until(expression: string, limit?: number): Promise<void>;
  /** Presses a tool's button and then a tile, with a real mouse or finger. */
  use(tool: 'Walk' | 'Dig' | 'Build', column: number, row: number): Promise<void>;
}

/** Opens the game with its loop paused from the start. */
export async function openVillage(page: Page, press: 'click' | 'tap' = 'click'): Promise<Village> {
  await page.addInitScript(`Object.defineProperty(window, 'tickwork', {
    get: () => window.village,
    set: (village) => (window.village = village).loop.pause('test'),
  })`);
  await page.goto('demos/phaser-example/');
  await page.waitForFunction('window.tickwork?.session');
  const read = <T>(expression: string): Promise<T> =>
    page.evaluate(`(({ game }) => (${expression}))(tickwork.session)`);
  const drawn = (): Promise<void> =>
    page.evaluate('new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))');
  await drawn();
  return {
    read,
    async until(expression, limit = 1800) {
      await page.evaluate(`{
        const { session: { game }, loop } = tickwork;
        for (let steps = 0; steps === 0 || !(${expression}); steps++) {
          if (steps === ${limit}) throw new Error('It never came to that: ' + JSON.stringify(game.state));
          loop.stepOnce();
        }
      }`);
      await drawn();
    },
    async use(tool, column, row) {
      const button = page.getByRole('radio', { name: tool });
      if (!(await button.isChecked())) await button[press]();
      const [across, down] = await read<number[]>(`(({ x, y, width, height }) =>
        [(${(column + 0.5) * 64} - x) / width, (${(row + 0.5) * 64} - y) / height])(tickwork.cameras.main.worldView)`);
      const { x, y, width, height } = await page.locator('canvas').boundingBox();
      const at = [x + across * width, y + down * height] as const;
      await (press === 'tap' ? page.touchscreen.tap(...at) : page.mouse.click(...at));
    },
  };
}
