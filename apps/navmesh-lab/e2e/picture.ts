import { savePicture, test } from '@tickwork/demo-kit/testing';
import { openLab } from './lab';

test('navmesh-lab', async ({ page }) => {
  const lab = await openLab(page);
  await page.getByLabel('East gate open').click();
  await lab.hold(['KeyR'], 12);
  await lab.run(110);
  await page.getByRole('button', { name: 'Step' }).scrollIntoViewIfNeeded();
  await savePicture(page, import.meta.url);
});
