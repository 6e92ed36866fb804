import { expect, saveRecording, test } from '@tickwork/demo-kit/testing';
import { button, openFarm } from './farm';

const HASH = 'sim.save().checksum';

test('a recording from the menu plays to the same end, and the own game comes back', async ({ page }) => {
  const farm = await openFarm(page);
  await farm.walk({ x: 0 });
  await farm.enter('farm', 's');
  await farm.click({ x: 0, y: 0, z: 0 });
  const end = await farm.read(HASH);
  await button(page, 'Menu').click();
  const file = await saveRecording(page);
  await button(page, 'Resume').click();
  await farm.step(30);
  const own = await farm.read(HASH);

  await page.locator('[type=file]').setInputFiles(file);
  await expect(page.getByRole('region', { name: 'Recording' })).toBeVisible();
  await farm.until(`${HASH} === '${end}'`, ['a'], 600);
  await button(page, 'Back to your game').click();
  expect(await farm.read(HASH)).toBe(own);
});
