import { openDemo, savePicture, test } from '@tickwork/demo-kit/testing';

test('underwater', async ({ page }) => {
  const demo = await openDemo(page, 'underwater');
  await page.getByRole('button', { name: 'New game' }).click();
  await page.locator('.card.panel').waitFor({ state: 'hidden' });
  await demo.hold(['KeyW'], 600);
  await demo.hold(['KeyD'], 20);
  await demo.hold(['KeyC'], 40);
  await demo.read('sim.step({ look: { heading: 1.72, pitch: -0.06 } })');
  await demo.run(300);
  await savePicture(page, import.meta.url);
});
