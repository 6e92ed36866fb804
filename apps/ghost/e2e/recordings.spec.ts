import { expect, openUndrawn, saveRecording, test } from '@tickwork/demo-kit/testing';

const HASH = 'sim.save().checksum';

test('the menu saves a recording, which plays untouched by keys, and the own game comes back', async ({
  page,
}) => {
  const demo = await openUndrawn(page, 'ghost');
  await page.keyboard.press('Enter');
  await demo.hold(['KeyW', 'Digit2'], 200);
  await demo.hold(['KeyA', 'KeyF', 'ArrowRight'], 200);
  const end = await demo.read(HASH);
  await demo.hold(['Escape'], 1);
  const file = await saveRecording(page);
  await demo.hold(['Escape'], 1);
  await demo.hold(['KeyS'], 20);
  await demo.hold(['Escape'], 1);
  const own = await demo.read(HASH);

  await page.locator('[type=file]').setInputFiles(file);
  await expect(page.getByRole('region', { name: 'Recording' })).toContainText('0:00 /');
  await expect(page.getByRole('dialog')).toBeHidden();
  await demo.hold(['KeyD', 'KeyE', 'Digit2'], 450);
  expect(await demo.read(HASH)).toBe(end);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toContainText('Paused');
  expect(await demo.read(HASH)).toBe(own);
});
