import { expect } from '@playwright/test';
import { demos } from '../../../tooling/workspace.ts';
import { hasFirefox, test } from './firefox.ts';

/** For each demo, a key, what only that key changes, and whether Enter must first close a title screen. */
const PLAY = {
  farm: { titled: true, key: 'KeyD', value: 'tickwork.game.sim.cast.player.position.x' },
  'skeleton-enemy': { key: 'KeyA', value: 'tickwork.game.sim.state.player.x' },
  siege: { key: 'KeyA', value: 'tickwork.stage.scene.getObjectByName("cursor").position.x' },
  ghost: { titled: true, key: 'KeyA', value: 'tickwork.game.sim.snapshot().players[0].position.x' },
  underwater: { titled: true, key: 'ArrowLeft', value: 'tickwork.game.sim.state.player.heading' },
  // It is played with a pointer. Keys only choose the tool.
  'phaser-example': { key: 'KeyD', value: 'tickwork.session.game.player.position.x' },
  'cube-observer': { key: 'KeyD', value: 'tickwork.game.sim.level.player.position.x' },
  'bullet-pool': { key: 'KeyD', value: 'tickwork.game.sim.state.cannon.aim' },
  'navmesh-lab': { key: 'KeyD', value: 'tickwork.stage.camera.position.x' },
};

/** WebDriver's name for the main Enter key. Puppeteer's "Enter" is the keypad's. */
const ENTER = '\uE006';

test.skip(!hasFirefox && !process.env.TICKWORK_ALL_ENGINES, 'Firefox or Xvfb is not on PATH.');

for (const { id } of demos()) {
  test(`${id} starts and takes a key in Firefox`, async ({ tab, baseURL }) => {
    expect(PLAY).toHaveProperty(id);
    const { titled, key, value } = PLAY[id];
    const steps = async (count: number): Promise<unknown> =>
      tab.waitForFunction(`tickwork.loop.steps >= ${await tab.evaluate('tickwork.loop.steps')} + ${count}`);

    await tab.goto(`${baseURL}demos/${id}/?seed=1`);
    await tab.waitForFunction('window.tickwork?.game?.sim || window.tickwork?.session');
    if (titled) {
      await tab.waitForSelector('.panel .primary:focus');
      await tab.keyboard.press(ENTER);
      await tab.waitForSelector('.panel .primary', { hidden: true });
    }

    await steps(5);
    const before = await tab.evaluate(value);
    await steps(5);
    expect(await tab.evaluate(value), 'with no key').toBe(before);
    await tab.keyboard.down(key);
    await expect.poll(() => tab.evaluate(value)).not.toBe(before);
    await tab.keyboard.up(key);
  });
}

test('the live examples run in Firefox, in a page and in a worker', async ({ tab, baseURL }) => {
  const output = async (): Promise<unknown> => {
    await tab.waitForSelector('.live:is([data-state=done], [data-state=stopped])');
    return tab.$$eval('.live-output > *', (lines) => lines.map((line) => line.textContent));
  };
  await tab.goto(baseURL);
  expect(await output()).toEqual([]);
  await tab.goto(`${baseURL}docs/modules/_tickwork_event-bus.html`);
  expect(await output()).toEqual(['+3', 'Game over']);
});
