import { savePicture, test } from '@tickwork/demo-kit/testing';
import { openHouse } from './house';

test('ghost', async ({ page }) => {
  const house = await openHouse(page);
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: 'Inspector' }).click();
  await house.arrange([{ position: { x: 7.6, z: -4.4 }, heading: 2.25, grace: 0 }]);
  await house.until('ghost.state === "chase" && ghost.position.z > -7.3');
  await savePicture(page, import.meta.url);
});
