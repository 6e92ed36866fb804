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
  await page.getByLabel('toll closed').check();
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

/** Has each step of a seek take so long that one needs several frames. */
const slowDown = (page) =>
  page.evaluate(() => {
    const { step } = sim;
    sim.step = (input) => {
      for (const end = performance.now() + 2; performance.now() < end; );
      window.onStep?.();
      step(input);
    };
  });
const setOut = (page, tick, then) =>
  page.getByLabel('Timeline').evaluate(
    (slider, [tick, then]) => {
      slider.value = tick;
      slider.dispatchEvent(new Event('input'));
      requestAnimationFrame(() => setTimeout(window[then]));
    },
    [tick, then],
  );

test('a watch that fails in the past loses neither the pause nor the future', async ({ page }) => {
  await page.evaluate(() => {
    createDevtools({ open: true }).watch('game', () => ({
      later: (recorder.tick > 50 ? sim : undefined).game,
      loop,
      recorder,
    }));
  });
  await tell(page);
  await dragTo(page, 10);
  await textOf(section(page, 'game')).toContain('It could not be read');
  await page.evaluate(() => play(5));
  await button(page, 'Back to now').click();
  await soon(() => hashOf(page)).toBe(hashAfter(800));
});

test('a slow seek keeps the logs, what happened between steps, and the eyes', async ({ page }) => {
  await page.evaluate(() => watchAll({ open: true }));
  await tell(page);
  await page.evaluate(() => sim.game.bus.emit('cheat'));
  const logs = () => page.locator('.log li').allInnerTexts();
  await soon(async () => (await logs()).join()).toContain('cheat');
  const before = await logs();
  await slowDown(page);
  await dragTo(page, 799);
  await soon(logs).toEqual(before.filter((text) => !text.includes('cheat')));
  await dragTo(page, 800);
  await soon(logs).toEqual(before);
  await textOf(section(page, 'game.guards.senses')).toContain('thief seen');
});

test.for([
  ['the panel is shut', () => (devtools.open = false)],
  ['the game itself shuts it', () => (window.onStep = () => (devtools.open = false))],
  ['it is disposed', () => devtools.dispose()],
])('a seek gets there when %s on the way', async ([, interrupt], { page }) => {
  await page.evaluate(() => watchAll());
  await tell(page);
  await slowDown(page);
  await page.evaluate(`devtools.open = true; window.interrupt = ${interrupt}; 0`);
  await setOut(page, 750, 'interrupt');
  await soon(() =>
    page.evaluate(() => [devtools.open, recorder.tick, sim.game.bus.listeners('bell')]),
  ).toEqual([false, 750, ['belfry']]);
  expect(await hashOf(page)).toBe(hashAfter(750));
});

test('a game that is loaded during a seek is left alone', async ({ page }) => {
  await page.evaluate(() => {
    const start = sim.save();
    let tape = recorder;
    window.load = () => {
      sim.restore(start);
      tape = createRecorder(sim);
    };
    watchAll();
    devtools.watch('recorder', () => tape);
  });
  await tell(page);
  await slowDown(page);
  await button(page, 'Devtools').click();
  await setOut(page, 750, 'load');
  await textOf(page.locator('.moment')).toBe('0:00.0 / 0:00.0');
  expect(await hashOf(page)).toBe(hashAfter(0));
});

test('the logs are filled on request, a tick can be typed, and a section’s own change is recorded', async ({
  page,
}) => {
  await page.evaluate(() => {
    watchAll();
    devtools.addSection('Cheats', (ui) =>
      ui.changing('A cheat', (cheats) => cheats.buttons({ Ring: () => (sim.game.state.bells += 100) })),
    );
  });
  await tell(page);
  await button(page, 'Devtools').click();
  await button(page, 'Fill logs').click();
  await textOf(section(page, 'game.guards.machine')).toContain('saw the thief');
  await soon(() => hashOf(page)).toBe(hashAfter(800));
  await page.getByLabel('Tick', { exact: true }).fill('123');
  await page.keyboard.press('Enter');
  await button(page, 'One step back').click();
  await soon(() => hashOf(page)).toBe(hashAfter(122));
  await button(page, 'Ring').click();
  expect(
    await page.evaluate(() =>
      [recorder.seek(0), recorder.seek(122), recorder.length, sim.game.state.bells].slice(2),
    ),
  ).toEqual([122, 100]);
});
