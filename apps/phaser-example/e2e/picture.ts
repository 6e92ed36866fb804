import { savePicture, test } from '@tickwork/demo-kit/testing';
import { openVillage } from './village';

test('phaser-example', async ({ page }) => {
  const village = await openVillage(page);
  await village.use('Build', 14, 10);
  await village.until('!game.state.job');
  await village.use('Walk', 13, 11);
  await village.until('game.guard.position.z > 9 && game.guard.position.x < 16.2');
  await savePicture(page, import.meta.url);
});
