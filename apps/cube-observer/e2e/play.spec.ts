import { expect, openDemo, openUndrawn, test } from '@tickwork/demo-kit/testing';
import { routeOf } from '../test/routes';
import { playLevels } from './levels';

const stat = (page, label) => page.locator(`[data-stat="${label}"]`);
const placeOf = (demo, goal) =>
  typeof goal === 'string' ? demo.read(`sim.level.cubes.${goal}.position`) : goal;

async function clickTo(page, demo, goal) {
  const { x, y } = await demo.toPage(await placeOf(demo, goal));
  await page.mouse.click(x, y);
  do await demo.run(90);
  while ((await demo.read('sim.seeker.current')) === 'search');
}

/** Walks the diagonal part of the way, then the straight part. */
async function steerTo(_page, demo, goal) {
  const [to, from] = [await placeOf(demo, goal), await demo.read('sim.level.player.position')];
  const [dx, dz] = [to.x - from.x, to.z - from.z];
  const [across, down] = [dx < 0 ? 'KeyA' : 'ArrowRight', dz < 0 ? 'KeyW' : 'ArrowDown'];
  const steps = (metres) => Math.round(metres * 12);
  await demo.hold([across, down], steps(Math.min(Math.abs(dx), Math.abs(dz)) * Math.SQRT2));
  await demo.hold(
    [Math.abs(dx) > Math.abs(dz) ? across : down],
    steps(Math.abs(Math.abs(dx) - Math.abs(dz))),
  );
}

for (const [device, goTo] of Object.entries({ clicks: clickTo, keys: steerTo })) {
  test(`all three levels can be played by ${device}, and played again`, async ({ page }) => {
    const demo = await openDemo(page, 'cube-observer');
    const geometries = () => page.evaluate('tickwork.stage.renderer.info.memory.geometries');
    const atStart = await geometries();
    for (const number of [1, 2, 3]) {
      await expect(stat(page, 'Level')).toHaveText(`${number} / 3`);
      for (const goal of routeOf(await demo.read('sim.level'))) await goTo(page, demo, goal);
      await demo.run(100);
    }
    await expect(page.getByRole('dialog')).toContainText(/30\d points/);
    await page.keyboard.press('Enter');
    await page.waitForFunction('tickwork.game.sim.progress.level === 1');
    await demo.run(0);
    await expect(stat(page, 'Score')).toHaveText('0');
    await expect(page.locator('.log > li')).toHaveCount(0);
    expect(await geometries()).toBe(atStart);
  });
}

test('a click across water says why the walk stops', async ({ page }) => {
  const demo = await openUndrawn(page, 'cube-observer');
  await playLevels(demo, 1);
  await clickTo(page, demo, { x: 0, z: -5 });
  await expect(page.getByRole('status')).toContainText('Go round');
});

test('the inspector shows events, state and singletons, and pauses and steps', async ({ page }) => {
  const demo = await openDemo(page, 'cube-observer');
  await clickTo(page, demo, 'blue');
  await expect(page.getByRole('listitem').filter({ hasText: 'touched blue' })).toContainText(
    'score, gold cube',
  );
  await expect(page.getByRole('img', { name: 'State: found' })).toBeVisible();
  await expect(page.getByRole('row', { name: /^level manager/ })).toContainText('root');

  const steps = await demo.read('sim.progress.steps');
  await page.getByRole('button', { name: 'Pause' }).click();
  await demo.run(10);
  await page.getByRole('button', { name: 'Step', exact: true }).click();
  expect(await demo.read('sim.progress.steps')).toBe(steps + 1);
  await page.getByLabel('Speed').selectOption('4×');
  expect(await page.evaluate('tickwork.loop.speed')).toBe(4);
});

test('losing focus releases held keys, and a gamepad steers', async ({ page }) => {
  const demo = await openDemo(page, 'cube-observer');
  await page.keyboard.down('KeyD');
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await demo.run(12);
  expect(await demo.read('sim.level.player.position.x')).toBe(0);
  await page.evaluate(
    'navigator.getGamepads = () => [null, { connected: true, axes: [-1, 0.0], buttons: [] }]',
  );
  await demo.run(12);
  expect(await demo.read('sim.level.player.position.x')).toBeCloseTo(-1);
});

test('says so plainly when WebGL is missing', async ({ page }) => {
  await page.addInitScript('HTMLCanvasElement.prototype.getContext = () => null');
  await page.goto('demos/cube-observer/');
  await expect(page.getByRole('alert')).toContainText('needs WebGL 2');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true });

  test('a tap sets the target and the stick steers', async ({ page }) => {
    const demo = await openDemo(page, 'cube-observer');
    const { x, y } = await demo.toPage(await placeOf(demo, 'blue'));
    await page.touchscreen.tap(x, y);
    await demo.run(120);
    await expect(stat(page, 'Score')).toHaveText('1');

    const before = await demo.read('sim.level.player.position.z');
    const stick = await page.locator('.stick').boundingBox();
    const touch = await page.context().newCDPSession(page);
    await touch.send('Input.dispatchTouchEvent', {
      type: 'touchStart',
      touchPoints: [{ x: stick.x + stick.width / 2, y: stick.y + stick.height - 5 }],
    });
    await demo.run(12);
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await demo.run(12);
    expect(await demo.read('sim.level.player.position.z')).toBeCloseTo(before + 1, 1);
  });
});
