import { savePicture, test } from '@tickwork/demo-kit/testing';
import { openHouse } from './house';

test('ghost', async ({ page }) => {
  const house = await openHouse(page);
  await page.keyboard.press('Enter');
  await house.arrange([{ position: { x: 8.2, z: -4.2 }, heading: 2.3, grace: 0 }]);
  await house.until('ghost.attack?.progress > 0.17');
  await savePicture(page, import.meta.url);
});
