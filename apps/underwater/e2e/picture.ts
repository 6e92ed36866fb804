import { openDemo, savePicture, test } from '@tickwork/demo-kit/testing';

test('underwater', async ({ page }) => {
  const demo = await openDemo(page, 'underwater');
  await page.getByRole('button', { name: 'New game' }).click();
  await page.locator('.panel').waitFor({ state: 'hidden' });
  await demo.hold(['KeyW'], 660);
  await demo.hold(['KeyA'], 130);
  await demo.hold(['KeyC'], 40);
  await demo.read('sim.step({ look: { heading: 1.2, pitch: -0.12 } })');
  await demo.run(300);
  await savePicture(page, import.meta.url);
});
