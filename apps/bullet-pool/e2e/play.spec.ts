import { expect, openDemo, test } from '@tickwork/demo-kit/testing';
import { bestShot } from '../test/aim';

const stat = (page, label) => page.locator(`[data-stat="${label}"]`);
const bulletRow = (page) => page.getByRole('row', { name: /^bullet/ }).getByRole('cell');

async function shootBest(demo, click) {
  const shot = bestShot(await demo.read('sim.save().parts.live.target'));
  const at = shot && (await demo.toPage({ ...shot, y: 1.1 }));
  if (at) await click(at.x, at.y);
  await demo.run(40);
}

test('a round can be won by clicks, and played again', async ({ page }) => {
  const demo = await openDemo(page, 'bullet-pool');
  while (['ready', 'playing'].includes(await demo.read('sim.state.round.phase'))) {
    await shootBest(demo, (x, y) => page.mouse.click(x, y));
  }
  await demo.run(80);
  await expect(page.getByRole('dialog')).toContainText('Top prize');
  await page.getByRole('button', { name: 'Play again' }).click();
  await page.waitForFunction('tickwork.game.sim.state.round.phase === "ready"');
  await demo.run(60);
  await expect(stat(page, 'Score')).toHaveText('0 / 600');
  await expect(stat(page, 'Time')).toHaveText('40');
});

test('keys aim and fire, and a held Space does not skip the end screen', async ({ page }) => {
  const demo = await openDemo(page, 'bullet-pool');
  await demo.hold(['KeyD'], 30);
  await page.keyboard.press('Space');
  await demo.run(1);
  const [{ vx, vz }] = await demo.read('sim.save().parts.live.bullet');
  expect(Math.atan2(vx, -vz)).toBeCloseTo(0.55);
  await demo.run(2400);
  await page.keyboard.down('Space');
  await demo.run(80);
  await page.keyboard.down('Space');
  await page.keyboard.up('Space');
  await expect(page.getByRole('dialog')).toContainText('Out of time');
  await page.keyboard.press('Space');
  await page.waitForFunction('tickwork.game.sim.state.round.phase === "ready"');
});

test('each policy shows its effect', async ({ page }) => {
  const demo = await openDemo(page, 'bullet-pool');
  const latest = page.locator('.log > li').first();
  await demo.hold(['ArrowRight'], 60);
  await demo.hold(['Space'], 50);
  await expect(latest).toContainText('refused');
  await page.keyboard.press('KeyP');
  await demo.hold(['Space'], 50);
  await expect(latest).toContainText('recycled');
  await expect(page.getByRole('combobox', { name: 'Policy' })).toHaveValue('recycle-oldest');
  await page.getByRole('combobox', { name: 'Policy' }).focus();
  await page.keyboard.press('ArrowDown');
  await page.getByRole('heading', { name: 'Pools' }).click();
  await demo.hold(['Space'], 50);
  await expect(page.getByRole('status')).toContainText('Jammed! The pool is full');
});

test('a storm draws 10,000 bullets in one call, from the pool or plainly', async ({ page }) => {
  const demo = await openDemo(page, 'bullet-pool');
  await page.getByLabel('Storm of 10,000').click();
  await demo.run(60);
  await expect(bulletRow(page)).toHaveText(['bullet', '10,000', '0', '10,000', '10,000']);
  const drawn = await page.evaluate(() => {
    const { stage } = tickwork;
    const mesh = stage.scene.getObjectByName('storm');
    const calls = (visible) => {
      mesh.visible = visible;
      stage.render();
      return stage.renderer.info.render.calls;
    };
    return { calls: -calls(false) + calls(true), bullets: mesh.count };
  });
  expect(drawn).toEqual({ calls: 1, bullets: 10_000 });
  await page.getByLabel('Bullets from').selectOption('plain');
  await demo.run(60);
  await expect(page.getByText('Bullets made:')).toHaveText(/: 2\d,\d{3}$/);
  await expect(page.locator('.graph').first()).toContainText(/pool: mean [\d.]+ ms.*plain: mean [\d.]+ ms/);
});

test('a gamepad aims and fires', async ({ page }) => {
  const demo = await openDemo(page, 'bullet-pool');
  await page.evaluate(
    'navigator.getGamepads = () => [{ connected: true, axes: [-1, 0], buttons: [{ pressed: true }] }]',
  );
  await demo.run(6);
  expect(await demo.read('[sim.state.cannon.aim, sim.pools.bullet.active]')).toEqual([
    expect.closeTo(-0.11),
    2,
  ]);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true });

  test('the lanes fit, a tap shoots there, and the buttons work', async ({ page }) => {
    const demo = await openDemo(page, 'bullet-pool');
    for (const end of [
      { x: -9.5, z: -18 },
      { x: -5.5, z: -7 },
    ])
      expect((await demo.toPage(end)).x).toBeGreaterThan(0);
    await shootBest(demo, (x, y) => page.touchscreen.tap(x, y));
    await expect(stat(page, 'Score')).toHaveText(/^[1-9]/);
    for (const name of ['Fire', 'Policy']) await page.getByRole('button', { name }).tap();
    await demo.run(1);
    expect(await demo.read('sim.pools.bullet.active')).toBe(1);
    await expect(stat(page, 'Policy')).toHaveText('recycle-oldest');
    await page.getByRole('button', { name: 'Storm' }).tap();
    await demo.run(48);
    await expect(page.locator('.goal')).toContainText('10,000 bullets');
  });
});
