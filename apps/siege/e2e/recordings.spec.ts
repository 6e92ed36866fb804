import { expect, openUndrawn, saveRecording, test } from '@tickwork/demo-kit/testing';

const HASH = 'sim.save().checksum';

test('a recording plays in a fresh page, and nothing done over it reaches the own game', async ({ page }) => {
  let demo = await openUndrawn(page, 'siege');
  await demo.hold(['Digit2', 'Space'], 1);
  await demo.hold(['KeyN'], 120);
  expect(await demo.read('[sim.state.buildings.length, sim.state.wave]')).toEqual([1, 1]);
  const end = await demo.read(HASH);
  await page.getByRole('button', { name: 'Menu' }).click();
  const file = await saveRecording(page);

  demo = await openUndrawn(page, 'siege');
  const own = await demo.read(HASH);
  await page.locator('[type=file]').setInputFiles(file);
  await expect(page.getByRole('region', { name: 'Recording' })).toBeVisible();
  await expect(page.getByRole('navigation', { name: 'Tools' })).toBeHidden();
  await demo.hold(['KeyN', 'KeyM'], 130);
  expect(await demo.read(HASH)).toBe(end);
  await page.getByRole('button', { name: 'Back to your game' }).click();
  expect(await demo.read(HASH)).toBe(own);
  await demo.run(2);
  expect(await demo.read('[sim.state.mode, sim.state.wave]')).toEqual(['campaign', 0]);
});
