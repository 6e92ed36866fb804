import { expect, openDemo, test } from '@tickwork/demo-kit/testing';

const stat = (page, label) => page.locator(`[data-stat="${label}"]`);
const FIRST = 'sim.save().parts.skeletons[0].data';

/** Holds the touch stick toward a direction for some steps. */
async function push(page, demo, { x, z }, steps) {
  const box = await page.locator('.stick').boundingBox();
  const finger = { x: box.x + box.width * (0.5 + x * 0.45), y: box.y + box.height * (0.5 + z * 0.45) };
  const screen = await page.context().newCDPSession(page);
  await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [finger] });
  await demo.run(steps);
  await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

/** Up the path, past the monument, and on to within range of the first skeleton. */
const ROUTE = [
  { keys: ['KeyW'], way: { x: 0, z: -1 }, steps: 172 },
  { keys: ['KeyA'], way: { x: -1, z: 0 }, steps: 195 },
  { keys: ['KeyA', 'KeyW'], way: { x: -1, z: -1 }, steps: 50 },
];

test('real keys walk up to the first skeleton and kill it, and the inspector says why', async ({ page }) => {
  const demo = await openDemo(page, 'skeleton-enemy');
  for (const { keys, steps } of ROUTE) await demo.hold(keys, steps);
  await page.keyboard.press('KeyC');
  await demo.run(5);
  await expect(page.getByLabel('Sight cone')).not.toBeChecked();
  await expect(page.getByRole('img', { name: 'State: chase' })).toBeVisible();
  expect(await page.evaluate('tickwork.stage.scene.getObjectByName("senses").visible')).toBe(true);
  await page.keyboard.press('KeyE');
  await demo.run(45);
  await expect(page.getByRole('row', { name: /^decoy/ })).toContainText('100%');

  await demo.hold(['Space'], 110);
  await expect(stat(page, 'Slain')).toHaveText('1/16');
  await expect(page.locator('.log > li').first()).toContainText('#1 damage → dielast hit');
  await demo.run(60);
  // It lies on the ground.
  expect(await page.evaluate('tickwork.stage.scene.getObjectByName("hips").position.y')).toBeCloseTo(-0.8, 1);
  await demo.run(200);
  await expect(stat(page, 'Wave')).toHaveText('2/4');
});

test('a click shoots there, an idle player loses, and the night starts again', async ({ page }) => {
  const demo = await openDemo(page, 'skeleton-enemy');
  await demo.run(200);
  const { x, y } = await demo.toPage({ x: 24, y: 1.2, z: 20 });
  await page.mouse.click(x, y);
  await demo.run(1);
  expect(await demo.read('sim.save().parts.shots[0].heading')).toBeCloseTo(Math.PI / 2, 1);
  await demo.run(2600);
  await expect(page.getByRole('dialog')).toContainText('You join the dead');
  await page.getByRole('button', { name: 'Play again' }).click();
  await page.waitForFunction('tickwork.game.sim.state.phase === "playing"');
  await demo.run(1);
  await expect(stat(page, 'Health')).toHaveText('100');
  expect(await page.evaluate('tickwork.stage.scene.getObjectsByProperty("name", "skull").length')).toBe(1);
});

test('the last kill wins the game', async ({ page }) => {
  const demo = await openDemo(page, 'skeleton-enemy');
  await page.evaluate(() => {
    const saved = tickwork.game.sim.save();
    Object.assign(saved.parts.state.waves, { begun: 4, risen: 16, slain: 15 });
    saved.parts.shots = Array(5).fill({ x: 3, z: 2, heading: Math.PI, flown: 0 });
    tickwork.game.sim.restore(saved, { ignoreChecksum: true });
  });
  await demo.run(110);
  await expect(page.getByRole('dialog')).toContainText('The yard is quiet');
});

test('a gamepad moves, aims, fires and throws', async ({ page }) => {
  const demo = await openDemo(page, 'skeleton-enemy');
  await page.evaluate(() => {
    const buttons = [true, false, true].map((pressed) => ({ pressed }));
    navigator.getGamepads = () => [{ connected: true, axes: [0, -1, 1, 0], buttons }];
  });
  await demo.run(6);
  const { state, shots } = await demo.read('sim.save().parts');
  expect(state.player.z).toBeLessThan(20);
  expect([shots, state.decoy]).toMatchObject([[{ heading: Math.PI / 2 }], { heading: Math.PI / 2 }]);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true });

  test('the stick, taps and buttons kill the first skeleton', async ({ page }) => {
    const demo = await openDemo(page, 'skeleton-enemy');
    for (const { way, steps } of ROUTE) await push(page, demo, way, steps);
    await demo.run(20);
    const { x, y } = await demo.toPage({ ...(await demo.read(FIRST)), y: 1.2 });
    await page.touchscreen.tap(x, y);
    await demo.run(22);
    expect(await demo.read(`${FIRST}.hits`)).toBe(1);
    for (let shot = 0; shot < 4; shot++) {
      await page.getByRole('button', { name: 'Fire' }).tap();
      await demo.run(22);
    }
    await expect(stat(page, 'Slain')).toHaveText('1/16');
    for (const name of ['Decoy', 'Cone']) await page.getByRole('button', { name }).tap();
    await demo.run(1);
    expect(await demo.read('[sim.state.decoy !== null, sim.state.cone]')).toEqual([true, false]);
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(390);
  });
});
