import { openDemo, savePicture, test } from '@tickwork/demo-kit/testing';

test('skeleton-enemy', async ({ page }) => {
  const demo = await openDemo(page, 'skeleton-enemy');
  await demo.hold(['KeyW'], 172);
  await demo.hold(['KeyA'], 215);
  await demo.hold(['KeyA', 'KeyW'], 50);
  await demo.hold(['KeyW'], 50);
  while ((await demo.read('sim.state.waves.begun')) < 3) await demo.hold(['Space'], 150);
  await demo.run(100);
  await page.keyboard.press('KeyE');
  await demo.run(85);
  await demo.hold(['Space'], 20);
  await savePicture(page, import.meta.url);
});
