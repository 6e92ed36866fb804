import { readFileSync } from 'node:fs';
import { expect, openUndrawn, saveRecording, test } from '@tickwork/demo-kit/testing';
import { roomObj } from '../test/samples';
import { openLab } from './lab';

const HASH = 'sim.save().checksum';
const bar = (page) => page.getByRole('region', { name: 'Recording' });

const drop = (page, name, content) =>
  page.evaluate(
    ([name, bytes]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    },
    [name, [...Buffer.from(content)]],
  );

async function dropRoom(page, lab) {
  await drop(page, 'room.obj', roomObj(20));
  await expect
    .poll(() => lab.read('!document.querySelector(".playback") && sim.venue.level'), { timeout: 60_000 })
    .toBe('room.obj');
  await lab.baked();
}

test('a recording on a dropped model, with an edit in a pause, plays in a fresh page', async ({ page }) => {
  let lab = await openLab(page, { open: openUndrawn });
  await dropRoom(page, lab);
  await lab.hold(['Digit1'], 0);
  expect(await lab.read('[sim.things.all.length, sim.state.steps]')).toEqual([1, 1]);
  await lab.hold(['KeyC'], 90);
  const end = await lab.read(HASH);
  await page.getByRole('button', { name: 'Menu' }).click();
  const recording = readFileSync(await saveRecording(page));

  lab = await openLab(page, { open: openUndrawn });
  await lab.hold(['Digit3'], 1);
  const own = await lab.read(HASH);
  await drop(page, 'lab.json.gz', recording);
  await expect(bar(page)).toBeVisible();
  await lab.hold(['Digit2', 'KeyM'], 100);
  expect(await lab.read(`[sim.venue.level, ${HASH}]`)).toEqual(['room.obj', end]);
  await page.getByRole('button', { name: 'Back to your game' }).click();
  expect(await lab.read(HASH)).toBe(own);

  // A model or another level ends a recording, and takes nothing over from it.
  const levels = page.getByRole('combobox', { name: 'Level' });
  for (const leave of [() => levels.selectOption('Three decks'), () => dropRoom(page, lab)]) {
    await drop(page, 'lab.json.gz', recording);
    await expect(bar(page)).toBeVisible();
    await lab.run(10);
    await leave();
    await lab.baked();
    await expect(bar(page)).toBeHidden();
    expect(await lab.read('sim.things.all')).toEqual([]);
  }
  await levels.selectOption('Walled town');
  await lab.baked();
  expect(await lab.read('sim.things.all')).toMatchObject([{ kind: 'Mud' }]);
});
