import type { Page } from '@playwright/test';
import { asksBeforeClosing, type DemoDriver, expect, openDemo, test } from '@tickwork/demo-kit/testing';

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
const bar = (page: Page, name: string) => page.getByRole('meter', { name }).locator('b');
const time = (page: Page) => page.locator('[data-stat="Time"]');
const locked = (page: Page): Promise<boolean> => page.evaluate('document.pointerLockElement !== null');

async function begin(page: Page, choice = 'New game'): Promise<DemoDriver> {
  const demo = await openDemo(page, 'underwater');
  await button(page, choice).click();
  await expect(page.locator('.card.panel')).toBeHidden();
  await demo.run(0);
  return demo;
}

test('underwater: dives with real keys, skips to night, and continues from dawn after a reload', async ({
  page,
}) => {
  const demo = await begin(page);
  await demo.hold(['KeyW'], 420);
  expect(await demo.read('sim.machine.current')).toBe('float');
  await demo.hold(['KeyC'], 200);
  await expect(page.getByRole('img', { name: 'State: swim' })).toBeVisible();
  await expect(bar(page, 'Oxygen')).toHaveText('97');
  await demo.hold(['Space'], 180);
  await expect(bar(page, 'Oxygen')).toHaveText('100');

  await demo.hold(['KeyN'], 1);
  await expect(time(page)).toHaveText('15:00');
  await expect(page.locator('.sun-dial')).toContainText('180.0°');
  await expect(bar(page, 'Food')).toHaveText('73');
  await button(page, 'Skip to dawn').click();
  await demo.run(1);
  await expect(page.getByText('Game saved')).toBeAttached();
  const saved = await demo.read('JSON.stringify(sim.save())');

  const again = await begin(page, 'Continue');
  await expect(time(page)).toHaveText('00:00');
  expect(await again.read('JSON.stringify(sim.save())')).toBe(saved);
});

test('underwater: a click locks the pointer, Escape frees it, and the game can be lost and restarted', async ({
  page,
}) => {
  const demo = await begin(page);
  await page.mouse.click(400, 400);
  await expect.poll(() => locked(page)).toBe(true);
  await page.mouse.click(400, 400);
  await page.mouse.move(300, 400, { steps: 2 });
  await demo.run(1);
  expect(await demo.read('sim.state.player.heading')).not.toBeCloseTo(Math.PI / 2);
  await demo.hold(['Escape'], 1);
  await expect.poll(() => locked(page)).toBe(false);
  await expect(page.locator('.card.panel')).toBeHidden();

  await demo.read(`Array.from({ length: 9 }, () => sim.step({ skipTo: { day: 4, hour: 0 } }))`);
  await demo.run(0);
  await expect(page.getByRole('dialog', { name: 'Thirst got the better of you' })).toBeVisible();
  await button(page, 'Play again').click();
  await expect(page.locator('.card.panel')).toBeHidden();
  await demo.run(1);
  await expect(bar(page, 'Health')).toHaveText('100');
});

test('underwater: asks before closing with an unsaved hour, meal or edit, but not once it is over', async ({
  page,
}) => {
  const asks = () => asksBeforeClosing(page);
  const demo = await begin(page);
  await demo.run(120);
  expect(await asks()).toBe(false);

  const eat = `(({ x, y, z }) => {
    // A restore would count as an edit.
    Object.assign(sim.state.player, { x, y: y + 1, z });
    sim.step({ use: true });
  })(sim.state.things.find(({ kind }) => kind === 'coconut'))`;
  for (const play of ['sim.step({ skipTo: "08:00" })', eat]) {
    await demo.read(play);
    expect(await asks()).toBe(true);
    await button(page, /^Menu/).click();
    await button(page, 'Save').click();
    await expect.poll(asks).toBe(false);
    await demo.run(0);
  }

  // An edit saves itself soon, so the question is put in the same task.
  const asksAfterEdit = await demo.read(`(
    sim.step({ terrain: [{ type: 'addTile', x: 1, z: 0, mode: 'mirror' }] }),
    !dispatchEvent(new Event('beforeunload', { cancelable: true })))`);
  expect(asksAfterEdit).toBe(true);
  await expect.poll(asks).toBe(false);

  await demo.read(`Array.from({ length: 9 }, () => sim.step({ skipTo: { day: 4, hour: 0 } }))`);
  expect([await demo.read('sim.state.phase'), await asks()]).toEqual(['lost', false]);
});

test('underwater: without pointer lock a drag looks around, and a gamepad plays', async ({ page }) => {
  await page.addInitScript(`
    delete Element.prototype.requestPointerLock;
    window.pad = { connected: true, axes: [0, 0, 0, 0], buttons: [] };
    navigator.getGamepads = () => [pad];`);
  const demo = await begin(page);
  await expect(page.locator('.prompt')).toContainText('Drag');
  await page.mouse.move(400, 200);
  await page.mouse.down();
  await page.mouse.move(500, 600, { steps: 2 });
  await page.mouse.up();
  await demo.run(1);
  expect(await demo.read('sim.state.player.heading')).toBeCloseTo(Math.PI / 2 - 0.5);
  expect(await demo.read('sim.state.player.pitch')).toBeCloseTo((-85 * Math.PI) / 180);

  await page.evaluate('pad.axes = [0, -1, 0, -1]; pad.buttons[8] = { pressed: true }');
  await demo.run(30);
  expect(await demo.read('[sim.night, sim.state.player.x > 10, sim.state.player.pitch > -0.5]')).toEqual([
    true,
    true,
    true,
  ]);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true });

  test('underwater: looks, walks to a coconut and takes it by touch', async ({ page }) => {
    const demo = await begin(page);
    const session = await page.context().newCDPSession(page);
    const swipe = async (
      from: { x: number; y: number },
      dx: number,
      dy: number,
      steps: number,
    ): Promise<void> => {
      await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [from] });
      await session.send('Input.dispatchTouchEvent', {
        type: 'touchMove',
        touchPoints: [{ x: from.x + dx, y: from.y + dy }],
      });
      await demo.run(steps);
      await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    };
    await button(page, 'Skip to night').tap();
    await swipe({ x: 60, y: 420 }, 206, 0, 1);
    await expect(page.locator('.needle.food')).toHaveText('Coconut 6 m');
    await swipe({ x: 80, y: 648 }, 0, -50, 55);
    await expect(page.locator('.prompt')).toContainText('Coconut: +15 food, +15 water');
    await button(page, 'Take').tap();
    await demo.run(1);
    await expect(bar(page, 'Water')).toHaveText('88');
    for (const part of await page.locator('.bar, .toolbar button, .actions button, .needle b:visible').all())
      await expect(part).toBeInViewport({ ratio: 0.99 });
  });
});
