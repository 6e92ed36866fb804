import { describe, expect } from 'vitest';
import { button, pageTest, section, soon, textOf, unfoldAll } from './page';

const test = pageTest();

test('shut, it asks for no frames, reads no watch and listens to nothing', async ({ page }) => {
  await page.evaluate(() => {
    const request = requestAnimationFrame;
    window.calls = 0;
    window.requestAnimationFrame = (callback) => ++calls && request(callback);
    watchAll();
    devtools.watch('counted', () => ++calls && undefined);
  });
  const listeners = () =>
    page.evaluate(() => [
      sim.game.bus.listeners('bell'),
      sim.game.mesh.events.names,
      sim.game.guards[0].senses.events.names,
    ]);
  const before = await listeners();
  await page.evaluate(() => play(60));
  expect(await page.evaluate(() => calls)).toBe(0);
  await button(page, 'Devtools').click();
  await soon(listeners).toEqual([
    ['devtools', 'belfry'],
    ['changed'],
    ['noticed', 'lost', 'heard', 'forgotten'],
  ]);
  await button(page, 'Devtools').click();
  await page.evaluate('calls = 0; play(60)');
  await page.waitForTimeout(200);
  expect([await listeners(), await page.evaluate(() => calls)]).toEqual([before, 0]);
});

const isCollected = (page) =>
  soon(async () => {
    await page.requestGC();
    return page.evaluate(() => refs.map((ref) => ref.deref() === undefined));
  });

test('it lets go of what is disposed, open or shut', async ({ page }) => {
  await page.evaluate(() => {
    window.devtools = createDevtools({ open: true });
    const crowd = createCrowd(createFloor(5, 5));
    window.things = { bus: createEventBus(), level: { crowd, mesh: crowd.mesh }, later: createEventBus() };
    window.refs = [things.bus, crowd, things.later].map((thing) => new WeakRef(thing));
    window.ends = Object.entries(things).map(([name, thing]) => devtools.watch(name, thing));
  });
  await soon(() => page.locator('h2').allInnerTexts()).toEqual(['bus', 'level', 'later']);
  await page.evaluate(() => {
    things.bus.dispose();
    things.level.crowd.dispose();
    things.bus = things.level = undefined;
  });
  await soon(() => page.locator('h2').allInnerTexts()).toEqual(['later']);
  await isCollected(page).toEqual([true, true, false]);
  await page.evaluate(() => {
    devtools.open = false;
    things.later = undefined;
  });
  await isCollected(page).toEqual([true, true, true]);
});

test('it keeps nothing of a game that a load has replaced', async ({ page }) => {
  await page.evaluate(() => watchAll({ open: true }));
  await page.evaluate(() => play(200));
  await unfoldAll(page);
  await button(page, 'Next agent').click();
  await page.evaluate(() => {
    const { guards, crowd, mesh, world, bus, sparks, clock } = sim.game;
    window.refs = [guards[0].machine, guards[0].senses, crowd, mesh, world, bus, sparks, clock].map(
      (thing) => new WeakRef(thing),
    );
    recorder.rewind(10);
  });
  await isCollected(page).toEqual(Array(8).fill(true));
});

async function listen(page) {
  await page.evaluate(() => {
    watchAll({ open: true });
    play(100);
    window.heard = [];
    addEventListener('keydown', (event) => {
      heard.push(event.code);
      if (event.code !== 'Tab') event.preventDefault();
    });
    for (const type of ['pointerdown', 'click']) addEventListener(type, () => heard.push(type));
  });
  return () => page.evaluate(() => heard.splice(0));
}

test('after a click the keys are still the game’s, and the click was not', async ({ page }) => {
  const heard = await listen(page);
  await button(page, 'Pause').click();
  await page.keyboard.press('Space');
  await button(page, 'Step').click();
  await page.keyboard.press('Escape');
  await page.getByLabel('Speed').click();
  await page.keyboard.press('Escape');
  await page.keyboard.press('ArrowDown');
  expect(await heard()).toEqual(['Space', 'Escape', 'ArrowDown']);
  expect(await page.evaluate(() => [loop.paused, loop.speed])).toEqual([true, 1]);

  await page.getByLabel('Filter events').click();
  await page.keyboard.type('wasd ');
  await page.keyboard.press('Escape');
  await page.keyboard.press('w');
  expect([await heard(), await page.getByLabel('Filter events').inputValue()]).toEqual([['KeyW'], 'wasd ']);
});

test('by keyboard, a control keeps only the keys that work it', async ({ page }) => {
  const heard = await listen(page);
  await button(page, 'Pause').waitFor();
  for (const key of [
    'Tab',
    'Tab',
    'Space',
    'w',
    'Tab',
    'Tab',
    'Enter',
    'Tab',
    'ArrowDown',
    'Tab',
    'Home',
    'd',
  ])
    await page.keyboard.press(key);
  await soon(() => page.evaluate(() => [loop.paused, loop.speed, recorder.length, recorder.tick])).toEqual([
    true,
    2,
    101,
    0,
  ]);
  expect(await heard()).toEqual(['Tab', 'KeyW', 'KeyD']);
});

describe('on a phone', () => {
  test.override({ device: { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true } });

  test('it takes the lower half, fits its width, and works by touch', async ({ page }) => {
    await page.evaluate(() => [watchAll(), play(300)]);
    await button(page, 'Devtools').tap();
    await unfoldAll(page);
    const panel = page.getByRole('complementary', { name: 'Devtools' });
    expect(await panel.boundingBox()).toEqual({ x: 0, y: 350, width: 360, height: 350 });
    expect(await panel.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);
    await page.getByLabel('Timeline').tap();
    await soon(() => page.evaluate(() => Math.abs(recorder.tick - 150))).toBeLessThan(5);
    await textOf(section(page, 'game.clock')).toMatch(/08:0[45]/);
  });
});
