import type { Page } from '@playwright/test';
import { expect, test } from '@tickwork/demo-kit/testing';
import { openVillage, type Village } from './village';

const DONE = '!game.state.job';
const STILL = 'game.player.status !== "moving"';
const OVER = 'game.state.phase !== "playing"';
/** He is on the north side, with his back to the west. */
const GUARD_GONE = 'game.guard.position.z < 7 && game.guard.position.x > 11 && game.guard.position.x < 12';

/** Digs in from the west while the guard walks east, and goes home the same way on his next round. */
async function steal(page: Page, village: Village): Promise<void> {
  await village.until(GUARD_GONE);
  await village.use('Walk', 7, 9);
  await village.until(STILL);
  await village.use('Dig', 9, 4);
  await village.until(DONE);
  await village.use('Dig', 9, 3);
  await village.until(DONE);
  expect(
    await village.read('tickwork.children.list.find((each) => each.layer?.name === "walls").hasTileAt(9, 3)'),
  ).toBe(false);
  await expect(page.getByText('Build ×5')).toBeVisible();
  await village.use('Walk', 12, 2);
  await village.until('game.state.hasPie');
  await expect(page.getByRole('status')).toContainText('carry it home');
  await village.until(GUARD_GONE);
  await village.use('Walk', 10, 13);
  await village.until(OVER);
  await expect(page.getByRole('dialog')).toContainText('Home with the pie');
}

// Software WebGL is slow in a large window.
test.use({ viewport: { width: 760, height: 490 } });

test('the pie is stolen by mouse, and the game starts again', async ({ page }) => {
  const village = await openVillage(page);
  await steal(page, village);
  await page.getByRole('button', { name: 'Play again' }).click();
  await expect(page.getByText('Build ×3')).toBeVisible();
  await expect(page.getByRole('dialog')).toBeHidden();
  expect(await village.read('[game.state.hasPie, game.tiles.isBlocked(9, 3)]')).toEqual([false, true]);
});

test('the guard sees across the pond, but not through a new wall', async ({ page }) => {
  const village = await openVillage(page);
  const hidden = 'game.blocked({ x: 13.5, y: 0, z: 6.5 }, { x: 13.5, y: 0, z: 11.5 })';
  expect(await village.read(`[game.tiles.isBlocked(13, 7), ${hidden}]`)).toEqual([true, false]);
  await village.use('Build', 13, 10);
  await village.until(DONE);
  expect(await village.read(hidden)).toBe(true);
  await expect(page.getByText('Build ×2')).toBeVisible();
  await village.use('Walk', 15, 10);
  await village.until(OVER);
  await expect(page.getByRole('dialog')).toContainText('The guard saw you');
});

test('the villagers keep their timetable until night falls', async ({ page }) => {
  const village = await openVillage(page);
  const whereabouts =
    'game.world.npcs.map((npc) => game.world.where(npc)).map(({ status, place }) => [status, place].join(" "))';
  await village.until('game.clock.now.hour === 10');
  expect(await village.read(whereabouts)).toEqual(['at stall', 'at field', 'at well']);
  await village.until(OVER, 7200);
  expect(await village.read(whereabouts)).toEqual(['at bakery', 'at cottage', 'at orchard']);
  await expect(page.getByRole('dialog')).toContainText('Night fell');
  await expect(page.locator('#time')).toHaveText('20:00');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test('the pie is stolen by touch, and the page fits either way up', async ({ page }) => {
    await steal(page, await openVillage(page, 'tap'));
    await page.getByRole('button', { name: 'Play again' }).tap();
    for (const size of [
      { width: 667, height: 375 },
      { width: 360, height: 640 },
    ]) {
      await page.setViewportSize(size);
      await expect(page.locator('canvas')).toHaveCSS('width', `${size.width}px`);
      for (const part of ['canvas', '#goal', '#clock', '#tools'])
        await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
    }
  });
});

test('the keys walk and build, and the devtools take the game back to before that', async ({ page }) => {
  const village = await openVillage(page);
  const x = () => village.read<number>('game.player.position.x');
  const start = await x();
  await page.keyboard.press('KeyD', { delay: 100 });
  await village.until('game.player.status === "arrived"');
  expect(await x()).toBeGreaterThan(start + 0.5);
  await page.getByRole('radio', { name: 'Build' }).check();
  await page.keyboard.press('KeyA', { delay: 100 });
  await village.until('game.state.stones === 2');

  await page.getByRole('button', { name: 'Devtools' }).click();
  await page.getByLabel('Timeline').fill('0');
  await expect(page.locator('#stones')).toHaveText('×3');
  expect(await x()).toBe(start);
  await expect(page.getByRole('region', { name: 'game.world' })).toContainText('is at');
});
