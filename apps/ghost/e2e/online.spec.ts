import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { expect, test } from '@tickwork/demo-kit/testing';
import { bundle, launch } from '../test/online/process';

const button = (page, name) => page.getByRole('button', { name, exact: true });
let server: Awaited<ReturnType<typeof launch>>;

test.beforeAll(async () => {
  execFileSync(process.execPath, [join(import.meta.dirname, '../online/build.mjs')]);
  server = await launch(bundle('calm-server.ts', 'calm-server.js'), ['--drain=3600']);
});
test.afterAll(() => void server.child.kill('SIGKILL'));

/** A page that steps only when told to, so that keys are held for a count of steps. It draws only for a picture. */
async function open(page: Page, address: string) {
  await page.addInitScript(`
    for (const name of ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced']) {
      const draw = WebGL2RenderingContext.prototype[name];
      WebGL2RenderingContext.prototype[name] = function (...args) { if (window.draws) draw.apply(this, args); };
    }
    addEventListener('load', () => {
      const { renderer } = tickwork.stage;
      const render = renderer.render.bind(renderer);
      renderer.render = (...args) => window.draws && render(...args);
    });
  `);
  await page.goto(address);
  const look = (expression: string) =>
    `(({ now: { players, machines }, me: seat }, me = players.find(({ id }) => id === seat)) => (${expression}))(tickwork.game.sim)`;
  const see = (expression: string) => page.evaluate(look(expression));
  async function run(steps: number): Promise<void> {
    await page.evaluate(`tickwork.run(${steps})`);
    await page.waitForFunction('!tickwork.game.sim.session?.input.pendingCount', undefined, { polling: 20 });
    await page.evaluate('tickwork.run(0)');
  }
  return {
    see,
    run,
    seated: () => page.waitForFunction('window.tickwork?.game.sim.session', undefined, { polling: 20 }),
    async until(expression: string, keys: string[] = [], steps = 12): Promise<void> {
      for (const key of keys) await page.keyboard.down(key);
      do await run(steps);
      while (!(await see(expression)));
      for (const key of keys) await page.keyboard.up(key);
    },
    async picture(name: string): Promise<void> {
      if (!process.env.TICKWORK_PICTURES) return;
      await page.evaluate('draws = true, tickwork.run(0), draws = false');
      await page.screenshot({ path: join(process.env.TICKWORK_PICTURES, `${name}.png`) });
    },
  };
}

test('two pages meet, wreck a machine together, and one reloads into its seat', async ({ page, browser }) => {
  test.slow();
  const ada = await open(page, `${server.url}/?manual`);
  await page.getByLabel('Your name').pressSequentially('Ada Swede');
  await ada.picture('lobby');
  await button(page, 'Make a room').click();
  const link = await page.getByLabel('Link to this room').inputValue();
  await ada.picture('invite');
  await button(page, 'Enter the house').click();

  const phone = await browser.newPage({
    viewport: { width: 390, height: 780 },
    hasTouch: true,
    isMobile: true,
  });
  const errors: Error[] = [];
  phone.on('pageerror', (error) => errors.push(error));
  const ben = await open(phone, link);
  await phone.getByLabel('Your name').fill('<b>Ben</b>');
  await phone.getByLabel('Room code').fill('WRONG');
  await button(phone, 'Join by code').tap();
  await expect(phone.getByRole('dialog')).toContainText('There is no room with that code');
  await ben.picture('phone-lobby');
  await phone.getByLabel('Room code').fill(link.split('#')[1]);
  await button(phone, 'Join by code').tap();
  await ben.seated();
  await ada.until('players.length === 2');
  await expect(page.locator('.name-tag:visible')).toHaveText('<b>Ben</b>');

  await Promise.all(
    [ada, ben].map(async (player, index) => {
      await player.until('true', ['KeyW'], 25);
      await player.until(`me.position.x < ${-15.3 - index}`, ['ShiftLeft', 'KeyA'], 6);
      await player.until('me.prompt?.action === "wreck"', ['KeyS'], 6);
    }),
  );
  await Promise.all([page, phone].map((each) => each.keyboard.down('KeyE')));
  await Promise.all([ada, ben].map((player) => player.run(1)));
  await ada.until('players.every(({ activity }) => activity === "wrecking") || !machines[2].health');
  await ada.picture('together');
  await ben.picture('phone-together');
  await Promise.all([ada, ben].map((player) => player.until('machines[2].health === 0', ['KeyE'])));
  await expect(phone.locator('.name-tag:visible')).toHaveText('Ada Swede');

  const { x, z } = await ben.see('me.position');
  await ada.until(`Math.hypot(players[1].position.x - ${x}, players[1].position.z - ${z}) < 0.1`);
  await phone.reload();
  await ben.seated();
  await ben.run(1);
  expect(await ben.see('[me.id, me.name, me.position, machines[2].health]')).toEqual([
    2,
    '<b>Ben</b>',
    { x: expect.closeTo(x, 1), z: expect.closeTo(z, 1) },
    0,
  ]);
  await ada.until('!players[1].away');

  await button(page, 'Menu').click();
  await button(page, 'Leave the room').click();
  await ben.until('players.length === 1');

  server.child.kill('SIGTERM');
  await ben.until('tickwork.game.sim.session.room.state.closing');
  await expect(phone.locator('.line')).toContainText('The server is shutting down');
  await phone.evaluate('tickwork.game.sim.session.room.reconnection.maxRetries = 2');
  server.child.kill('SIGKILL');
  await expect(phone.getByRole('dialog')).toContainText('The connection to the server was lost');
  expect(errors).toEqual([]);
  await phone.close();
});
