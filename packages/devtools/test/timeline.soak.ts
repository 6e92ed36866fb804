import { readFileSync } from 'node:fs';
import { createReplay, hashState } from '@tickwork/replay';
import { expect } from 'vitest';
import { button, pageTest, section, soon, textOf, unfoldAll } from './page';
import { createSim } from './village';

const test = pageTest();
/** The thief walks into the guards' sight, and runs off. */
const STORY = [
  [100, { cart: true }],
  [140, { z: -3.5 }],
  [120, {}],
  [200, { x: 5, z: 2 }],
  [240, {}],
];
const tell = (page) => page.evaluate((story) => story.map(([frames, input]) => play(frames, input)), STORY);
const hashOf = (page) => page.evaluate('hashState(sim.save())');

function hashAfter(steps) {
  const sim = createSim();
  for (const input of STORY.flatMap(([frames, held]) => Array(frames).fill(held)).slice(0, steps))
    sim.step(input);
  return hashState(sim.save());
}

async function dragTo(page, tick) {
  await page.getByLabel('Timeline').fill(`${tick}`);
  await soon(() => page.evaluate(() => recorder.tick)).toBe(tick);
}

test('a game has the same hash with every panel open', async ({ page }) => {
  await page.evaluate(() => watchAll({ open: true }));
  await unfoldAll(page);
  for (const [frames, input] of STORY)
    for (let played = 0; played < frames; played += 20) {
      await page.evaluate((input) => play(20, input), input);
      // Any press has all sections drawn in the next frame.
      await button(page, 'Next agent').dispatchEvent('click');
      await page.evaluate(() => new Promise(requestAnimationFrame));
    }
  await textOf(section(page, 'game.guards.machine')).toContain('saw the thief');
  expect(await page.locator('.problem').count()).toBe(0);
  expect(await hashOf(page)).toBe(hashAfter(800));
});

test('dragging back shows a moment that passed while the panel was shut, with what led to it', async ({
  page,
}) => {
  await page.evaluate(() => watchAll());
  await tell(page);
  await button(page, 'Devtools').click();
  const machines = section(page, 'game.guards.machine');
  await textOf(machines).not.toContain('→');

  await dragTo(page, 300);
  expect(await hashOf(page)).toBe(hashAfter(300));
  await textOf(machines).toMatch(/0:0\d\.\d \w+ patrol → chase saw the thief/);
  const early = await machines.locator('li').allInnerTexts();
  await page.evaluate(() => play(10));
  expect(await page.evaluate(() => [recorder.tick, recorder.length, devtools.paused])).toEqual([
    300,
    800,
    true,
  ]);

  // An entry's time leads to the very step.
  await machines.locator('li button').last().click();
  await soon(() =>
    page.evaluate(() =>
      sim.game.guards.some(({ machine }) => machine.current === 'chase' && machine.timeInState === 0),
    ),
  ).toBe(true);
  const tick = await page.evaluate(() => recorder.tick);
  await page.getByLabel('Timeline').press('ArrowLeft');
  await textOf(machines).not.toContain('→');
  await button(page, 'Step').click();
  await textOf(machines).toContain('saw the thief');
  expect(await hashOf(page)).toBe(hashAfter(tick));

  // No way of getting there adds or loses an entry.
  for (const stop of [700, 0, 299, 300]) await dragTo(page, stop);
  await soon(() => machines.locator('li').allInnerTexts()).toEqual(early);
  await button(page, 'Back to now').click();
  await soon(() => hashOf(page)).toBe(hashAfter(800));
});

test('the game goes on from a moment, and its export replays the changes that the panel made', async ({
  page,
}) => {
  await page.evaluate(() => watchAll({ open: true }));
  await tell(page);
  await dragTo(page, 250);
  await unfoldAll(page);
  await textOf(section(page, 'game.clock')).toContain('forgets what came after');
  await button(page, 'Go on from here').click();
  await page.evaluate(() => play(30));
  await page.getByLabel('arch').check();
  await button(page, '1 hour').click();
  await page.evaluate(() => play(30));
  await page.getByLabel('toll is open').uncheck();
  await page.evaluate(() => play(30, { x: 1 }));

  const download = page.waitForEvent('download');
  await button(page, 'Export the recording').click();
  const sim = createSim();
  const replay = createReplay(sim, readFileSync(await (await download).path(), 'utf8'), { name: 'village' });
  while (replay.step());
  expect([replay.length, sim.game.world.where('ada').status]).toEqual([340, 'blocked']);
  expect(hashState(sim.save())).toBe(await hashOf(page));
  expect(replay.verify()).toEqual({ status: 'same' });
});

test('a replay can be sought but not changed', async ({ page }) => {
  await tell(page);
  await page.evaluate(() => {
    const other = window.createSim();
    window.replay = window.createReplay(other, recorder.save());
    window.seeks = 0;
    createDevtools({ open: true }).watch('replay', { replay, other }, { onSeek: () => seeks++ });
  });
  await page.getByLabel('Timeline').fill('300');
  await textOf(page.locator('.log').first()).toContain('saw the thief');
  await soon(() => page.evaluate(() => replay.tick === 300 && seeks > 0)).toBe(true);
  expect(await button(page, '1 hour').isDisabled()).toBe(true);
});

test('pause, step and speed work the loop, and disposing ends the pause', async ({ page }) => {
  await page.evaluate(() => watchAll({ open: true }));
  await page.getByLabel('Speed').selectOption('2×');
  await page.evaluate(() => play(5));
  await button(page, 'Pause').click();
  await button(page, 'Step').click();
  await button(page, 'Devtools').click();
  await page.evaluate(() => play(5));
  await button(page, 'Devtools (paused)').waitFor();
  await page.evaluate(() => [devtools.dispose(), play(1)]);
  expect(await page.evaluate(() => [loop.steps, document.body.children.length])).toEqual([13, 1]);
});
