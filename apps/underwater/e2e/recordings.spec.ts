import { readFileSync } from 'node:fs';
import { expect, openUndrawn, saveRecording, test } from '@tickwork/demo-kit/testing';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const HASH = 'sim.save().checksum';

async function drop(page, path) {
  await page.evaluate(
    (bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], 'dropped'));
      dispatchEvent(new DragEvent('drop', { dataTransfer }));
    },
    [...readFileSync(path)],
  );
}

test('underwater: a dropped recording plays to the same end, and a dropped save is still imported', async ({
  page,
}) => {
  const demo = await openUndrawn(page, 'underwater');
  await button(page, 'New game').click();
  await expect(page.locator('.card.panel')).toBeHidden();
  await demo.hold(['KeyW'], 120);
  const end = await demo.read(HASH);
  await button(page, 'Menu').click();
  const file = await saveRecording(page);
  await button(page, 'Resume').click();
  await demo.hold(['KeyA'], 20);
  const own = await demo.read(HASH);

  await drop(page, file);
  await expect(page.getByRole('region', { name: 'Recording' })).toBeVisible();
  await demo.hold(['KeyB', 'KeyN'], 130);
  expect(await demo.read(HASH)).toBe(end);
  await button(page, 'Back to your game').click();
  expect(await demo.read(HASH)).toBe(own);

  await drop(page, new URL('../test/fixtures/save-v1.json', import.meta.url));
  await button(page, 'Load').click();
  expect(await demo.read('sim.machine.current')).toBe('swim');
});
