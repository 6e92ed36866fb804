import { readFileSync } from 'node:fs';
import { expect, saveRecording, test } from '@tickwork/demo-kit/testing';
import { openVillage } from './village';

const STATE = '[game.state, game.clock.minutes, game.crowd.save()]';
const WALL = 'tickwork.children.list.find((each) => each.layer?.name === "walls").hasTileAt(13, 10)';

test.use({ viewport: { width: 760, height: 490 } });

test('a recording plays when picked or dropped, a click takes over, and a bad file changes nothing', async ({
  page,
}) => {
  const village = await openVillage(page);
  const pick = (file) => page.locator('[type=file]').setInputFiles(file);
  await village.use('Build', 13, 10);
  await village.until('!game.state.job');
  const [end, file] = [await village.read(STATE), await saveRecording(page)];

  const refusal = page.waitForEvent('dialog').then(async (alert) => {
    await alert.dismiss();
    return alert.message();
  });
  await pick({ name: 'a.json', mimeType: 'text/plain', buffer: Buffer.from('{}') });
  expect(await refusal).toContain('a.json was not played');
  expect(await village.read(STATE)).toEqual(end);

  await pick(file);
  await expect(page.getByRole('status')).toContainText('A recording');
  expect(await village.read(WALL)).toBe(false);
  await village.until('!game.state.job');
  expect(await village.read(STATE)).toEqual(end);
  await village.use('Walk', 15, 10);
  await village.until('game.state.phase === "caught"');
  const download = page.waitForEvent('download');
  await page.getByRole('dialog').getByRole('button', { name: 'Save a recording' }).click();
  const [caught, bytes] = [await village.read(STATE), [...readFileSync(await (await download).path())]];

  await page.evaluate((bytes) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], 'caught.json.gz'));
    dispatchEvent(new DragEvent('drop', { dataTransfer }));
  }, bytes);
  await expect(page.getByRole('dialog')).toBeHidden();
  expect(await village.read(WALL)).toBe(true);
  await village.until('game.state.phase === "caught"');
  expect(await village.read(STATE)).toEqual(caught);
});
