import { savePicture, test } from '@tickwork/demo-kit/testing';
import { dragWith, middleOf, openLab } from './lab';

test('navmesh-lab', async ({ page }) => {
  const lab = await openLab(page);
  await page.getByLabel('East gate open').click();
  await lab.hold(['KeyR'], 12);
  for (const [kind, point] of [
    ['mud', { x: -5, z: 2.5 }],
    ['gate', { x: -12, z: -0.5 }],
    ['crate', { x: -7, z: 18.2 }],
    ['crate', { x: 2.2, z: 7 }],
  ]) {
    const tray = await middleOf(page.getByRole('button', { name: `Place ${kind}` }));
    await dragWith(page.mouse, lab)(tray, await lab.toPage(point));
  }
  await lab.hold(['KeyZ'], 110);
  await page.getByRole('region', { name: 'Level' }).scrollIntoViewIfNeeded();
  await savePicture(page, import.meta.url);
});
