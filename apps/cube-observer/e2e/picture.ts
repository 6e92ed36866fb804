import { openDemo, savePicture, test } from '@tickwork/demo-kit/testing';

test('cube-observer', async ({ page }) => {
  const demo = await openDemo(page, 'cube-observer');
  await page.evaluate(() => {
    const { sim } = tickwork.game;
    const saved = sim.save();
    saved.parts.progress.countdown = 1;
    saved.parts.score.total = 101;
    sim.restore(saved, { ignoreChecksum: true });
  });
  await demo.run(1);
  for (const [x, z, steps] of [
    [-6, 3.75, 90],
    [-6, -0.75, 70],
    [-4.5, 3.75, 70],
    [6, 3.75, 140],
    [6, -0.75, 70],
    [4.5, 1.5, 60],
    [2.6, 5.6, 22],
  ]) {
    const at = await demo.toPage({ x, z });
    await page.mouse.click(at.x, at.y);
    await demo.run(steps);
  }
  await savePicture(page, import.meta.url);
});
