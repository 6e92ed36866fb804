import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, openDemo, openUndrawn, saveRecording, test } from '@tickwork/demo-kit/testing';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const pick = (page, file) => page.locator('[type=file]').setInputFiles(file);
const bar = (page) => page.getByRole('region', { name: 'Recording' });
const HASH = 'sim.save().checksum';

test('a recording plays and seeks by keyboard, and the own game comes back', async ({ page }) => {
  const demo = await openUndrawn(page, 'skeleton-enemy');
  await demo.hold(['KeyW'], 300);
  const middle = await demo.read(HASH);
  await demo.hold(['KeyA', 'Space'], 400);
  const end = await demo.read(HASH);
  await page.keyboard.press('Escape');
  await demo.run(5);
  const file = await saveRecording(page);
  await page.keyboard.press('Escape');
  await demo.hold(['KeyS'], 20);
  const own = await demo.read(HASH);

  await pick(page, file);
  await expect(bar(page)).toContainText('0:00 / 0:12');
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Space');
  await demo.run(10);
  expect(await demo.read(HASH)).toBe(middle);
  await page.keyboard.press('Space');
  await demo.hold(['KeyD', 'KeyE', 'KeyC'], 450);
  expect(await demo.read(HASH)).toBe(end);
  await page.keyboard.press('Escape');
  await expect(bar(page)).toBeHidden();
  expect(await demo.read(HASH)).toBe(own);
  await demo.run(1);
  expect(await demo.read('[sim.state.decoy, sim.state.cone]')).toEqual([null, true]);
});

test('a lost night is saved from its end screen, which outlasts bad files and the playback', async ({
  page,
}) => {
  const demo = await openUndrawn(page, 'skeleton-enemy');
  await demo.run(2800);
  const file = await saveRecording(page);
  const text = gunzipSync(readFileSync(file)).toString();
  for (const [content, words] of [
    ['npc,at,go', 'not a recording of this game'],
    [text.replace('skeleton-enemy', 'ghost'), 'not a recording of this game'],
    [text.slice(0, 500), 'damaged or cut short'],
  ]) {
    await pick(page, { name: 'a.json', mimeType: 'text/plain', buffer: Buffer.from(content) });
    await expect(page.getByRole('alert')).toContainText(words);
  }
  await pick(page, file);
  await bar(page).getByRole('slider').fill('2500');
  await demo.run(400);
  await expect(page.getByRole('dialog')).toBeHidden();
  await button(page, 'Back to your game').click();
  await expect(page.getByRole('dialog')).toContainText('You join the dead');
  expect(await demo.read('sim.state.phase')).toBe('lost');
});

test('a sim that throws stops the game, and its recording shows the fault', async ({ page }) => {
  const demo = await openUndrawn(page, 'skeleton-enemy');
  await page.evaluate(() => {
    window.reportError = () => {};
    tickwork.game.sim.events.on('fired', () => {
      throw new Error('Misfire');
    });
  });
  await demo.run(30);
  await demo.hold(['Space'], 30);
  await expect(page.getByRole('dialog', { name: 'The game has stopped' })).toContainText('Misfire');
  await demo.run(60);
  await pick(page, await saveRecording(page));
  await expect(bar(page)).toBeVisible();
  await demo.run(60);
  await expect(bar(page).getByRole('alert')).toContainText('Misfire');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true });

  test('taps save, play, pause and leave a recording', async ({ page }) => {
    const demo = await openDemo(page, 'skeleton-enemy');
    await demo.hold(['KeyW'], 240);
    await button(page, 'Menu').tap();
    const file = await saveRecording(page);
    const chooser = page.waitForEvent('filechooser');
    await button(page, 'Play a recording').tap();
    await (await chooser).setFiles(file);
    await expect(bar(page)).toBeInViewport({ ratio: 1 });
    await demo.run(120);
    await button(page, 'Pause').tap();
    await demo.run(60);
    await expect(bar(page)).toContainText('0:02 / 0:04');
    await button(page, 'Back to your game').tap();
    await expect(page.locator('.stick')).toBeVisible();
  });
});

test('the inspector looks back from the end screen, and the player goes on from there', async ({ page }) => {
  const demo = await openUndrawn(page, 'skeleton-enemy');
  await demo.run(3000);
  const ending = page.getByRole('dialog');
  const dragTo = async (tick) => {
    await page.getByLabel('Timeline').fill(`${tick}`);
    await expect(page.getByRole('button', { name: 'Back to now' })).toBeVisible();
    await expect(page.locator('.moment')).not.toContainText('…');
    await demo.run(0);
  };
  await expect(ending).toContainText('You join the dead');
  await dragTo(60);
  await expect(ending).toBeHidden();
  await page.getByRole('button', { name: 'Back to now' }).click();
  await expect.poll(() => demo.run(0).then(() => ending.isVisible())).toBe(true);

  await dragTo(60);
  await page.getByRole('button', { name: 'Go on from here' }).click();
  const x = await demo.read<number>('sim.state.player.x');
  await demo.hold(['KeyA'], 10);
  expect(await demo.read('[sim.state.phase, sim.state.player.health]')).toEqual(['playing', 100]);
  expect(await demo.read<number>('sim.state.player.x')).toBeLessThan(x);
  await expect(ending).toBeHidden();
});
