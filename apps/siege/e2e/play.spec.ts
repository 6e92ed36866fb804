import { expect, openDemo, openUndrawn, test } from '@tickwork/demo-kit/testing';

const stat = (page, label) => page.locator(`[data-stat="${label}"]`);
const button = (page, name) => page.getByRole('button', { name });
const BUILT = 'sim.state.buildings.map(({ kind }) => kind)';
const ROUTE_MARKS = 'tickwork.stage.scene.getObjectByName("goblin route").count';

async function hover(page, demo, [x, z]) {
  const point = await demo.toPage({ x, z });
  await page.mouse.move(point.x, point.y);
  await demo.run(2);
}

/** Presses at one point of the field and moves to another, with steps between, and leaves the button down. */
async function stretch(page, demo, from, to = from) {
  await hover(page, demo, from);
  await page.mouse.down();
  await demo.run(2);
  await hover(page, demo, to);
}

async function drag(page, demo, from, to = from) {
  await stretch(page, demo, from, to);
  await page.mouse.up();
  await demo.run(2);
}

/** Replaces parts of the game's state. */
const amend = (demo, changes) =>
  demo.read(
    `sim.restore({ ...sim.save(), parts: { ...sim.save().parts, state: { ...sim.state, ...${JSON.stringify(changes)} } } }, { ignoreChecksum: true })`,
  );

test('the mouse previews a wall and pays for it, is refused a seal, and works a gate', async ({ page }) => {
  const demo = await openUndrawn(page, 'siege');
  const straight = await demo.read<number>(ROUTE_MARKS);
  await stretch(page, demo, [-2, -19.6], [-2, 3]);
  await expect(page.locator('.tip')).toHaveText(/^92 gold · route \+\d+ m$/);
  expect(await demo.read(ROUTE_MARKS)).toBeGreaterThan(straight);
  expect(await demo.read(BUILT)).toEqual([]);
  await page.mouse.up();
  await demo.run(1);
  await expect(stat(page, 'Gold')).toHaveText('358');
  await expect(page.locator('.log > li')).toHaveText(/set wall 1[\d.]+ ms/);
  expect(await demo.read('tickwork.stage.scene.getObjectByName("last change of small").visible')).toBe(true);

  await drag(page, demo, [-2, 3], [-2, 20]);
  await expect(page.getByRole('status').first()).toContainText('seal the keep off');
  await drag(page, demo, [-2, 8], [-2, 20]);
  await button(page, 'Gate').click();
  await drag(page, demo, [-2, 3], [-2, 8]);
  await drag(page, demo, [-2, 5.5]);
  expect(await demo.read('sim.state.buildings[2]')).toMatchObject({ kind: 'gate', closed: false });
  await button(page, 'Sell').click();
  await drag(page, demo, [-2, -5]);
  expect(await demo.read(BUILT)).toEqual(['wall', 'gate']);
});

test('keys alone build a wall and a tower, which shoots at the first wave', async ({ page }) => {
  const demo = await openUndrawn(page, 'siege');
  await demo.hold(['Space'], 2);
  await demo.run(1);
  await demo.hold(['KeyW'], 12);
  await demo.hold(['Space'], 2);
  await demo.run(1);
  await demo.hold(['Digit2', 'KeyD'], 10);
  await demo.hold(['Space'], 2);
  await demo.hold(['KeyN'], 800);
  expect(await demo.read(BUILT)).toEqual(['wall', 'archer']);
  expect(await demo.read('sim.state.slain')).toBeGreaterThan(0);
});

test('a gamepad picks a tool, builds and calls a wave', async ({ page }) => {
  const demo = await openUndrawn(page, 'siege');
  for (const down of [5, 0, 3]) {
    await page.evaluate((down) => {
      const buttons = Array.from({ length: 8 }, (_, index) => ({ pressed: index === down }));
      navigator.getGamepads = () => [{ connected: true, axes: [1, 0, 0, 0], buttons }];
    }, down);
    await demo.run(4);
  }
  expect(await demo.read('sim.state')).toMatchObject({ wave: 1, buildings: [{ kind: 'archer' }] });
});

test('outlasting the last wave wins, and the sandbox is free and fills the field', async ({ page }) => {
  const demo = await openUndrawn(page, 'siege');
  await amend(demo, { phase: 'marching', wave: 10, sent: { goblin: 1820, wolf: 150, ogre: 30 } });
  await demo.run(60);
  await expect(page.getByRole('dialog')).toContainText('The keep stands');
  await button(page, 'Play again').click();
  await page.waitForFunction('tickwork.game.sim.state.wave === 0');
  await demo.run(40);
  await button(page, 'Sandbox').click();
  await demo.run(1);
  await button(page, 'Send horde').click();
  await demo.run(36);
  await expect(stat(page, 'Gold')).toHaveText('∞');
  expect(await demo.read('tickwork.stage.scene.getObjectByName("goblin").count')).toBeGreaterThan(1000);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true });

  test('a finger draws and places, and two zoom without building', async ({ page }) => {
    const demo = await openDemo(page, 'siege');
    // One frame has shown that the shaders compile, and more would only be slow.
    await page.evaluate('tickwork.stage.renderer.render = () => {}');
    const screen = await page.context().newCDPSession(page);
    const touch = async (type, ...places) => {
      const touchPoints = await Promise.all(
        places.map(async ([x, z], id) => ({ ...(await demo.toPage({ x, z })), id })),
      );
      await screen.send('Input.dispatchTouchEvent', { type, touchPoints });
      await page.evaluate(() => new Promise(requestAnimationFrame));
      await demo.run(3);
    };
    await touch('touchStart', [8, -6]);
    await touch('touchMove', [10, 6]);
    await expect(page.locator('.tip')).toContainText('gold');
    await touch('touchEnd');
    await button(page, 'Archer').tap();
    await touch('touchStart', [0, 0]);
    await touch('touchEnd');
    expect(await demo.read(BUILT)).toEqual(['wall', 'archer']);

    const height = () => demo.read<number>('tickwork.stage.camera.position.y');
    const far = await height();
    await touch('touchStart', [-5, -4], [-5, 4]);
    await touch('touchMove', [-5, -10], [-5, 10]);
    await touch('touchEnd');
    expect(await height()).toBeLessThan(far * 0.6);
    expect(await demo.read(BUILT)).toHaveLength(2);
    await button(page, 'Send wave 1').tap();
    await demo.run(30);
    await expect(stat(page, 'Wave')).toHaveText('1/10');
  });
});
