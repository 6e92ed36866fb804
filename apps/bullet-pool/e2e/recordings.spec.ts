import { expect, openUndrawn, saveRecording, test } from '@tickwork/demo-kit/testing';

const HASH = 'sim.save().checksum';

test('a recording plays to the same end, and the own game comes back', async ({ page }) => {
  const demo = await openUndrawn(page, 'bullet-pool');
  await demo.hold(['KeyD', 'Space'], 100);
  await page.keyboard.press('KeyX');
  await demo.run(60);
  const end = await demo.read(HASH);
  await page.keyboard.press('Escape');
  await demo.run(5);
  const file = await saveRecording(page);
  await page.keyboard.press('Escape');
  await demo.hold(['KeyA'], 20);
  const own = await demo.read(HASH);

  await page.locator('[type=file]').setInputFiles(file);
  await expect(page.getByRole('region', { name: 'Recording' })).toBeVisible();
  await page.getByLabel('Bullets from').selectOption('plain');
  await demo.hold(['KeyD'], 300);
  expect(await demo.read(HASH)).toBe(end);
  await page.getByRole('button', { name: 'Back to your game' }).click();
  expect(await demo.read(HASH)).toBe(own);
  await demo.run(1);
  expect(await demo.read('sim.state.options.allocation')).toBe('pool');
});
