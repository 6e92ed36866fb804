import { savePicture, test } from '@tickwork/demo-kit/testing';
import { openFarm } from './farm';

test('farm', async ({ page }) => {
  const farm = await openFarm(page);
  await farm.place({ scene: 'town', x: 2.6, z: 4.4 }, '12:50');
  // The next day is the fair's.
  await farm.place({ scene: 'town', x: 2.6, z: 4.4 }, '12:30');
  await farm.press('2');
  await farm.run(120);
  await savePicture(page, import.meta.url);
});
