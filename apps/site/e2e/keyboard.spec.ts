import type { Page } from '@playwright/test';
import { asksBeforeClosing, type DemoDriver, expect, openUndrawn, test } from '@tickwork/demo-kit/testing';
import { playLevels } from '../../cube-observer/e2e/levels';

/** A number that changes with the sculpted ground. */
const TERRAIN_SUM =
  '[...JSON.stringify(sim.terrain.save())].reduce((sum, c) => (sum * 31 + c.charCodeAt(0)) % 1e9, 0)';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const dialog = (page: Page, name?: string) => page.getByRole('dialog', { name });

async function press(demo: DemoDriver, ...keys: string[]): Promise<void> {
  for (const key of keys) await demo.hold([key], 1);
}

/** Holds keys until `measure` changes, takes the focus away with the keys still down, and expects it to come to rest. */
async function expectRelease(page: Page, demo: DemoDriver, keys: string[], measure: string): Promise<void> {
  const after = async (steps: number): Promise<number> => {
    await demo.run(steps);
    return demo.read(measure);
  };
  const start = await after(0);
  for (const key of keys) await page.keyboard.down(key);
  expect(await after(8), `${keys} held`).not.toBeCloseTo(start);
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  // Some bodies take a moment to stop.
  const rest = await after(20);
  expect(await after(8), `${keys} released`).toBeCloseTo(rest);
  for (const key of keys) await page.keyboard.up(key);
  // It was the release that stopped it, and not a wall.
  await demo.hold(keys, 8);
  expect(await after(0), `${keys} held again`).not.toBeCloseTo(rest);
}

async function expectPlayAgain(page: Page, restarted: string): Promise<void> {
  const logged = page.locator('.log > li');
  await expect(logged).not.toHaveCount(0);
  await expect(button(page, 'Play again')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(dialog(page)).toBeHidden();
  await page.waitForFunction(`tickwork.game.sim.${restarted}`);
  await expect(logged).toHaveCount(0);
}

/** Goes from the title screen through the menu and one of its panels, and back to the game. */
async function walkSaveMenus(page: Page, demo: DemoDriver): Promise<void> {
  await expect(button(page, 'New game')).toBeFocused();
  await press(demo, 'Enter');
  await expect(dialog(page)).toBeHidden();
  await press(demo, 'Escape');
  await expect(button(page, 'Resume')).toBeFocused();
  await press(demo, 'ArrowUp', 'ArrowUp', 'Enter');
  await expect(dialog(page, 'Controls')).toBeVisible();
  await press(demo, 'Escape');
  await expect(dialog(page)).toBeHidden();
}

test.describe('losing focus releases keys, and menus work by keyboard', () => {
  test('cube-observer', async ({ page }) => {
    const demo = await openUndrawn(page, 'cube-observer');
    await expectRelease(page, demo, ['KeyD'], 'sim.level.player.position.x');
    await playLevels(demo, 3);
    await expectPlayAgain(page, 'progress.level === 1');
  });

  test('bullet-pool', async ({ page }) => {
    const demo = await openUndrawn(page, 'bullet-pool');
    await expectRelease(page, demo, ['KeyD', 'Space'], 'sim.state.cannon.aim');
    await demo.hold(['Space'], 2500);
    await expectPlayAgain(page, 'state.round.phase === "ready"');
  });

  test('navmesh-lab', async ({ page }) => {
    const demo = await openUndrawn(page, 'navmesh-lab');
    await page.waitForFunction('tickwork.game.sim');
    await expectRelease(page, demo, ['KeyD', 'KeyQ'], 'tickwork.stage.camera.position.x');
    // One frame starts a bake and the next cancels it, with no time between for it to end.
    await page.keyboard.press('KeyL');
    await page.evaluate(
      `tickwork.run(0); dispatchEvent(new KeyboardEvent('keydown', { code: 'Escape' })); tickwork.run(0)`,
    );
    await expect(page.getByRole('progressbar')).toBeHidden();
    await expect(page.getByRole('combobox', { name: 'Level' })).toHaveValue('Walled town');
    const gate = page.getByLabel('South gate open');
    while (!(await gate.evaluate((box) => box.matches(':focus')))) await page.keyboard.press('Tab');
    await press(demo, 'Space');
    expect(await demo.read('sim.mesh.gates.filter((gate) => !sim.mesh.isOpen(gate)).length')).toBe(1);
  });

  test('farm, which also asks before closing with unsaved work', async ({ page }) => {
    const asks = () => asksBeforeClosing(page);
    const demo = await openUndrawn(page, 'farm');
    await walkSaveMenus(page, demo);
    await expectRelease(page, demo, ['KeyD'], 'sim.cast.player.position.x');
    expect(await asks()).toBe(false);
    await demo.read('void sim.clock.skipTo("05:59")');
    expect(await asks()).toBe(true);
    await press(demo, 'Escape', 'ArrowDown', 'Enter');
    await expect.poll(asks).toBe(false);
  });

  test('skeleton-enemy', async ({ page }) => {
    const demo = await openUndrawn(page, 'skeleton-enemy');
    await expectRelease(page, demo, ['KeyA'], 'sim.state.player.x');
    await demo.run(3000);
    await expectPlayAgain(page, 'state.phase === "playing"');
  });

  test('siege', async ({ page }) => {
    const demo = await openUndrawn(page, 'siege');
    await expectRelease(page, demo, ['KeyA'], 'tickwork.stage.scene.getObjectByName("cursor").position.x');
    await press(demo, 'Digit4', 'Space', 'KeyN');
    await demo.read(
      'sim.restore({ ...sim.save(), parts: { ...sim.save().parts, state: { ...sim.state, keepHealth: 0 } } }, { ignoreChecksum: true })',
    );
    await demo.run(6);
    await expectPlayAgain(page, 'state.phase === "resting"');
  });

  test('ghost, for both players', async ({ page }) => {
    const demo = await openUndrawn(page, 'ghost');
    await expect(button(page, 'Enter the house')).toBeFocused();
    await press(demo, 'ArrowUp', 'Space', 'ArrowDown', 'Enter', 'Digit2');
    expect(await demo.read('sim.snapshot().difficulty')).toBe(0.6);
    await expectRelease(page, demo, ['KeyA', 'ShiftLeft'], 'sim.snapshot().players[0].position.x');
    await expectRelease(page, demo, ['ArrowRight', 'ShiftRight'], 'sim.snapshot().players[1].position.x');
    await press(demo, 'Escape');
    await expect(button(page, 'Resume')).toBeFocused();
    await press(demo, 'Escape');
    await expect(dialog(page)).toBeHidden();
  });

  test('underwater, and its sculpt mode', async ({ page }) => {
    const demo = await openUndrawn(page, 'underwater');
    await walkSaveMenus(page, demo);
    await expectRelease(page, demo, ['KeyW'], 'sim.state.player.x');
    await expectRelease(page, demo, ['ArrowLeft'], 'sim.state.player.heading');
    await demo.hold(['ArrowDown'], 20);
    await demo.hold(['KeyB'], 24);
    await expectRelease(page, demo, ['Enter'], TERRAIN_SUM);
    await press(demo, 'KeyB');
    await demo.read('Array.from({ length: 9 }, () => sim.step({ skipTo: { day: 4, hour: 0 } }))');
    await demo.run(0);
    await press(demo, 'ArrowDown');
    await expectPlayAgain(page, 'state.phase === "playing"');
  });
});
