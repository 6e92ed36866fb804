import { expect, openUndrawn, saveRecording, test } from '@tickwork/demo-kit/testing';

const HASH = 'sim.save().checksum';

test('a recording plays to the same end, and the own game comes back', async ({ page }) => {
  const demo = await openUndrawn(page, 'cube-observer');
  const { x, y } = await demo.toPage(await demo.read('sim.level.cubes.blue.position'));
  await page.mouse.click(x, y);
  await demo.run(120);
  expect(await demo.read('sim.score')).toBe(1);
  await demo.hold(['KeyW'], 20);
  const end = await demo.read(HASH);
  await page.keyboard.press('Escape');
  await demo.run(5);
  const file = await saveRecording(page);
  await page.keyboard.press('Escape');
  await demo.hold(['KeyA'], 20);
  const own = await demo.read(HASH);

  await page.locator('[type=file]').setInputFiles(file);
  await expect(page.getByRole('region', { name: 'Recording' })).toBeVisible();
  await demo.hold(['KeyD'], 300);
  expect(await demo.read(HASH)).toBe(end);
  await page.getByRole('button', { name: 'Back to your game' }).click();
  expect(await demo.read(HASH)).toBe(own);
});
