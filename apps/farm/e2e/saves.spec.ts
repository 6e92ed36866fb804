import { asksBeforeClosing, expect, test } from '@tickwork/demo-kit/testing';
import { button, openFarm, openTitle } from './farm';

test.use({ viewport: { width: 640, height: 520 } });

/** A save with some parts replaced, and its checksum as it was. */
const changed = (saved, parts) => JSON.stringify({ ...saved, parts: { ...saved.parts, ...parts } });
/** The same as version 2 wrote it, with no checksum. */
const asVersion2 = ({ parts: { bodies, doing, ...rest } }, parts) =>
  JSON.stringify({ format: 'tickwork/farm', version: 2, ...rest, ...parts });

async function choose(page, name) {
  await button(page, 'Menu').click();
  await button(page, name).click();
}

function fillStorage(page) {
  return page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });
}

test('a save with a villager in a doorway goes on after a reload, and outlives a newer one', async ({
  page,
}) => {
  let farm = await openFarm(page);
  await farm.place({ scene: 'town', x: 18, z: 1 }, '10:00');
  await farm.until("sim.world.where('Tobin').scene === 'town'");
  const saved = await farm.read('sim.save()');
  await farm.press('Escape', 'ArrowDown');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('log')).toContainText('Game saved');

  farm = await openTitle(page);
  await button(page, 'Continue').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  expect(await farm.read('sim.save()')).toEqual(saved);
  await farm.until("sim.world.where('Tobin').scene === 'forest'", [']']);

  // As a later version of the game would save.
  await page.evaluate(
    '{ const { sim } = tickwork.game, { save } = sim; sim.save = () => ({ ...save(), version: 3 }); }',
  );
  await choose(page, 'Save');
  await expect(page.getByRole('log')).toContainText('Game saved');
  farm = await openTitle(page);
  await expect(page.getByRole('alert')).toContainText('newer version');
  await button(page, 'New game').click();
  await button(page, 'Cancel').click();
  await button(page, 'Continue from the previous save').click();
  expect(await farm.read('sim.save()')).toEqual(saved);
  await farm.step();
  await choose(page, 'Save');
  await choose(page, 'All saves');
  await expect(page.getByRole('listitem').filter({ hasText: 'Set aside' })).toContainText('newer version');
});

test('a bad import changes nothing, and an exported game comes back with its text as text', async ({
  page,
}) => {
  const farm = await openFarm(page);
  const saved = await farm.read('sim.save()');
  const download = page.waitForEvent('download');
  await choose(page, 'Export to a file');
  const exported = await (await download).path();
  const pick = (text) =>
    page
      .locator('[type=file]')
      .setInputFiles({ name: '<img src=x>.json', mimeType: 'text/plain', buffer: Buffer.from(text) });
  for (const [text, cause] of [
    ['npc,at,go', 'not a save'],
    [JSON.stringify(saved).slice(0, 200), 'cut short'],
    [JSON.stringify({ ...saved, version: 3 }), 'newer version'],
    [changed(saved, { state: { ...saved.parts.state, money: '<img src=x>' } }), 'your coins'],
    [changed(saved, { clock: { ...saved.parts.clock, ticks: 0 } }), 'time of day does not match'],
  ]) {
    await pick(text);
    await expect(page.getByRole('alert')).toContainText(cause);
    await expect(page.locator('img')).toHaveCount(0);
    expect(await farm.read('sim.save()')).toEqual(saved);
  }

  await pick(asVersion2(saved, { conversation: { villager: 'Pip', pages: ['<img src=x>'], page: 0 } }));
  await button(page, 'Load').click();
  await farm.step(60);
  await expect(page.getByLabel('Conversation')).toContainText('<img src=x>');
  await page.locator('[type=file]').setInputFiles(exported);
  await button(page, 'Load').click();
  expect(await farm.read('sim.save()')).toEqual(saved);
});

test('an imported game is stored at once beside the one before, or closing asks', async ({ page }) => {
  const farm = await openFarm(page);
  await choose(page, 'Save');
  await expect(page.getByRole('log')).toContainText('Game saved');
  const saved = await farm.read('sim.save()');
  const importWith = (money) =>
    page.locator('[type=file]').setInputFiles({
      name: 'farm.json',
      mimeType: 'application/json',
      buffer: Buffer.from(asVersion2(saved, { state: { ...saved.parts.state, money } })),
    });

  await openTitle(page);
  await importWith(777);
  await expect(page.locator('.notes')).toContainText('Game saved');
  await farm.step();
  expect(await asksBeforeClosing(page)).toBe(false);
  await choose(page, 'All saves');
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText([
    /Latest.* 777 coins/,
    /Set aside.* 60 coins/,
  ]);

  await fillStorage(page);
  await importWith(888);
  await page.getByRole('dialog', { name: 'Load this game?' }).getByText('Load', { exact: true }).click();
  await expect(page.getByRole('alert')).toContainText('no room left');
  expect(await asksBeforeClosing(page)).toBe(true);
});

test('a second tab cannot save until the first closes, and a full store is reported', async ({
  page,
  context,
}) => {
  const first = await context.newPage();
  await openTitle(first);
  const farm = await openTitle(page);
  await expect(page.getByRole('alert')).toContainText('another tab');
  await farm.press('Enter');
  await choose(page, 'Save');
  await expect(page.getByRole('alert')).toContainText('another tab');
  await first.close();
  await button(page, 'Try again').click();
  await expect(page.getByRole('log')).toContainText('Game saved');

  await fillStorage(page);
  await choose(page, 'Save');
  await expect(page.getByRole('alert')).toContainText('no room left');
  await expect(button(page, 'Export to a file')).toBeVisible();
});
