import { expect, test } from '@tickwork/demo-kit/testing';
import { button, openFarm, openTitle, stat } from './farm';

test.use({ viewport: { width: 900, height: 560 } });

test('till, sow, water, sleep, harvest, ship and be paid, up to the end screen', async ({ page }) => {
  const farm = await openTitle(page);
  await farm.press('Enter');
  await farm.walk({ x: 0 });
  await farm.enter('farm', 's');
  await farm.until('sim.aimedPlot !== undefined', ['s']);
  await farm.step(20);
  const plot = `sim.state.plots[${await farm.read('sim.aimedPlot')}]`;
  await farm.press('1', 'Space');
  await expect(page.locator('.next-step')).toContainText('seeds');
  await button(page, 'Turnip seeds, 8').click();
  await farm.step();
  await farm.press('Space', '2');
  await farm.click(await farm.read('sim.target'));
  expect(await farm.read(plot)).toMatchObject({ tilled: true, crop: { seed: 'turnipSeeds' } });
  expect(await farm.read(`${plot}.wet`)).toBeGreaterThan(0);

  await farm.enter('home', 'w');
  await farm.run(0);
  await farm.walk({ z: -2, x: -2.3 });
  await expect(page.locator('.prompt')).toContainText('Sleep');
  await farm.press('e');
  await farm.until('sim.fade > 0.5');
  expect(Number(await page.locator('.fade').evaluate((fade) => fade.style.opacity))).toBeGreaterThan(0.5);
  await farm.until('sim.clock.now.day === 2 && sim.fade === 0');
  await expect(page.getByRole('log')).toContainText('Game saved');
  await expect(page.locator('.today')).toContainText('Spring 2');

  await farm.walk({ x: 0 });
  await farm.enter('farm', 's');
  await farm.until("sim.target?.label === 'Harvest'", ['s']);
  await farm.press('e');
  await expect(button(page, 'Turnip, 1')).toBeVisible();
  await farm.walk({ x: -1.5 });
  await farm.until("sim.target?.label.startsWith('Ship')", ['w']);
  await farm.press('q', 'e');
  await farm.load('{ state: { ...sim.state, earned: 590 } }');
  await farm.until('sim.state.money > 60', [']']);
  await expect(stat(page, 'Time')).toHaveText('18:00');
  await expect(stat(page, 'Coins')).toHaveText('90');

  await expect(page.getByRole('dialog')).toContainText('620 coins');
  await farm.press('ArrowDown', 'Enter');
  await expect(page.locator('.goal')).toContainText('Goal reached');
  await expect(page.getByRole('dialog')).toBeHidden();
});

test('a villager stops to talk and walks on, and the shop sells by keyboard and gamepad', async ({
  page,
}) => {
  const farm = await openFarm(page);
  await farm.place({ scene: 'town', x: 0, z: 0 }, '07:05');
  const ilse = () => farm.read("sim.world.where('Ilse')");
  const { position, status } = await ilse();
  expect(status).toBe('walking');
  await farm.place({ scene: 'town', x: position.x, z: position.z + 1 });
  await farm.press('e');
  await expect(page.getByLabel('Conversation')).toContainText('I am Ilse');
  const held = await ilse();
  await farm.step(120);
  expect(await ilse()).toMatchObject({ status: 'held', position: held.position });
  await page.getByLabel('Conversation').click();
  await farm.step();
  await farm.press('e');
  await farm.until("sim.world.where('Ilse').status === 'at'", [']']);
  expect((await ilse()).place).toBe('well east');

  await farm.press('r');
  await expect(page.getByRole('dialog')).toContainText('20 points');
  await expect(page.getByText('Not met yet')).toHaveCount(5);
  await farm.press('r');

  await farm.place({ scene: 'town', x: -5.5, z: -4.8 }, '09:00');
  await farm.press('e', 'ArrowDown', 'Enter');
  expect(await farm.read('[sim.state.money, sim.state.bag.carrotSeeds]')).toEqual([40, 1]);
  // Down, A, B, then the right bumper.
  for (const pressed of [13, 0, 1, -1, 5]) {
    await page.evaluate((index) => {
      const buttons = Array.from({ length: 16 }, (_, i) => ({ pressed: i === index }));
      navigator.getGamepads = () => [{ connected: true, axes: [], buttons }];
    }, pressed);
    await farm.step();
  }
  expect(await farm.read('[sim.state.bag.pumpkinSeeds, sim.shopping, sim.state.hand]')).toEqual([
    1,
    false,
    'hoe',
  ]);
});

test('the player follows a villager from the ranch through town into the forest', async ({ page }) => {
  const farm = await openFarm(page);
  await farm.place({ scene: 'ranch', x: -13.5, z: 0 }, '10:00');
  const gap = () =>
    farm.read(`[...sim.cast.villagers].filter(({ id }) => id === 'Tobin').map(({ agent: { position } }) =>
      Math.hypot(position.x - sim.cast.player.position.x, position.z - sim.cast.player.position.z))[0]`);
  await farm.until("sim.world.where('Tobin').scene === 'town'");
  await farm.enter('town', 'a');
  expect(await gap()).toBeLessThan(4);
  await farm.walk({ x: 0.2, z: -12 });
  await farm.until("sim.world.where('Tobin').scene === 'forest'");
  await farm.enter('forest', 'w');
  expect(await gap()).toBeLessThan(4);
});

test('the inspector says why a locked door jams a villager, and proves a day', async ({ page }) => {
  const farm = await openFarm(page);
  await page.getByLabel('NPC').selectOption('Pip');
  await page.getByText('Door locks').click();
  await farm.until("sim.world.where('Pip').status === 'walking'");
  await page.getByLabel('farm gate locked').check();
  await farm.step();
  await farm.until("sim.world.where('Pip').status === 'blocked'", [']']);
  await expect(page.locator('.why')).toContainText('farm gate');
  await expect(page.getByLabel('The day of Pip').locator('.lit')).toContainText('farm yard');
  await page.getByLabel('farm gate locked').uncheck();
  await farm.until("sim.world.where('Pip').scene === 'farm'", [']']);

  const before = await farm.read('sim.save()');
  await button(page, 'Prove it').click();
  await expect(page.locator('.proof')).toContainText('All three agree', { timeout: 90_000 });
  const hashes = await page.locator('.hashes dd').allTextContents();
  expect(hashes).toEqual(Array(3).fill(hashes[0]));
  expect(await farm.read('sim.save()')).toEqual(before);
});

test('fifty scene changes leave geometries and textures steady', async ({ page }) => {
  await page.setViewportSize({ width: 240, height: 160 });
  const farm = await openTitle(page);
  await farm.press('Enter');
  await farm.place({ scene: 'farm', x: 14, z: 0 }, '23:00');
  // Shadows are most of a frame's cost, whatever the size of the page.
  await page.evaluate('tickwork.stage.renderer.shadowMap.enabled = false');
  const counts = [];
  for (let trip = 0; trip < 25; trip++) {
    for (const [scene, key] of [
      ['town', 'd'],
      ['farm', 'a'],
    ]) {
      await farm.enter(scene, key);
      await farm.run(0);
    }
    counts.push(await page.evaluate('tickwork.stage.renderer.info.memory'));
  }
  expect(counts[1].geometries).toBeGreaterThan(0);
  expect(counts.at(-1)).toEqual(counts[1]);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true });

  test('the stick walks, the buttons work the land, and the menus fit', async ({ page }) => {
    const farm = await openFarm(page);
    await farm.place({ scene: 'farm', x: -8, z: -1 });
    const stick = await page.locator('.stick').boundingBox();
    const touch = await page.context().newCDPSession(page);
    const touchPoints = [{ x: stick.x + stick.width / 2, y: stick.y + stick.height - 5 }];
    await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
    await farm.until('sim.aimedPlot !== undefined');
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    for (const name of ['Hoe', 'Use', 'Hoe']) {
      await button(page, name).tap();
      await farm.step();
    }
    expect(
      await farm.read('[sim.state.plots.filter(({ tilled }) => tilled).length, sim.state.hand]'),
    ).toEqual([1, null]);
    for (const [open, close] of [
      ['Friends', 'Close'],
      ['Menu', 'Resume'],
    ]) {
      await button(page, open).tap();
      await expect(page.getByRole('dialog')).toBeInViewport({ ratio: 0.99 });
      await button(page, close).tap();
    }
  });
});

test('the town runs behind the title screen, which leaves the way home open', async ({ page }) => {
  await page.setViewportSize({ width: 480, height: 560 });
  await page.goto('demos/farm/');
  await page.waitForFunction('window.tickwork?.loop.steps > 5');
  await expect(button(page, 'New game')).toBeVisible();
  await page.getByRole('link', { name: 'Tickwork' }).click({ trial: true });
});
