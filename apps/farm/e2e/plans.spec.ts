import { expect, test } from '@tickwork/demo-kit/testing';
import { button, openFarm } from './farm';

test('Pip runs an errand, and the fair is announced and planned', async ({ page }) => {
  const farm = await openFarm(page);
  await expect(page.locator('.fair')).toContainText('Blossom Fair tomorrow');
  await farm.place({ scene: 'farm', x: 0.5, z: -1 }, '07:00');
  await farm.press('e', 'e', 'e');
  await button(page, 'Yes, please').click();
  await farm.until('sim.state.errand.basket > 0', [']']);
  await farm.place({ scene: 'farm', x: -0.5, z: -2.8 });
  await farm.press('e');
  await expect(page.getByLabel('Notices')).toContainText('+3 Berries');

  await farm.place({ scene: 'town', x: 0, z: 9 }, '07:00');
  await farm.run(1);
  await expect(page.locator('.fair')).toContainText('Blossom Fair today');
  await expect(page.locator('.why')).toContainText('plan is "Blossom Fair"');
});
