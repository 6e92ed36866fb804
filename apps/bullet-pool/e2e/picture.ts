import { openDemo, savePicture, test } from '@tickwork/demo-kit/testing';

test('bullet-pool', async ({ page }) => {
  const demo = await openDemo(page, 'bullet-pool');
  await demo.hold(['Space'], 200);
  await demo.run(330);
  await demo.hold(['KeyD'], 27);
  await page.keyboard.press('KeyX');
  await demo.run(50);
  await savePicture(page, import.meta.url);
});
