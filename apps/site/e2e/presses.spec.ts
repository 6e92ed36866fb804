import type { Locator, Page } from '@playwright/test';
import { type DemoDriver, expect, openUndrawn, test } from '@tickwork/demo-kit/testing';

type Point = { x: number; y: number };

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const dialog = (page: Page) => page.getByRole('dialog');

/** Opens a demo in which only steps take time, so that a slow machine cannot part two presses. */
async function open(page: Page, name: string): Promise<DemoDriver> {
  await page.addInitScript(() => {
    Object.defineProperty(Event.prototype, 'timeStamp', { get: () => 0 });
    performance.now = () => 0;
  });
  return openUndrawn(page, name);
}

async function middleOf(target: Locator): Promise<Point> {
  const { x, y, width, height } = await target.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Keeps a finger down for 80 ms of play, and then waits as long. */
async function touch(page: Page, demo: DemoDriver, point: Point): Promise<void> {
  const session = await page.context().newCDPSession(page);
  await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [point] });
  await demo.run(5);
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await demo.run(5);
}

async function setPad(page: Page, demo: DemoDriver, down: boolean): Promise<void> {
  await page.evaluate(
    `navigator.getGamepads = () => [{ connected: true, mapping: 'standard', axes: [], buttons: [{ pressed: ${down} }] }]`,
  );
  await demo.run(5);
}

async function startFarm(page: Page): Promise<DemoDriver> {
  const farm = await open(page, 'farm');
  await button(page, 'New game').click();
  await expect(dialog(page)).toBeHidden();
  await farm.run(60);
  return farm;
}

async function place(farm: DemoDriver, player: object): Promise<void> {
  const parts = `{ ...sim.save().parts, player: ${JSON.stringify({ heading: 0, ...player })}, bodies: null }`;
  await farm.read(`sim.restore({ ...sim.save(), parts: ${parts} }, { ignoreChecksum: true })`);
  await farm.run(60);
}

test.describe('on an upright phone', () => {
  test.use({ viewport: { width: 360, height: 580 }, hasTouch: true, isMobile: true });

  test("a held or doubled tap on the farm's Act does nothing to what it opens", async ({ page }) => {
    const farm = await startFarm(page);
    const act = await middleOf(button(page, 'Act'));
    await farm.read('void sim.clock.skipTo("09:00")');
    await place(farm, { scene: 'town', x: -5.5, z: -4.8 });
    const money = await farm.read('sim.state.money');
    for (let taps = 0; taps < 5; taps++) {
      await touch(page, farm, act);
      expect(await farm.read('[sim.shopping, sim.state.money]')).toEqual([true, money]);
    }
    await touch(page, farm, await middleOf(page.getByRole('button', { name: /^Buy Turnip/ })));
    expect(await farm.read('sim.state.money')).toBeLessThan(money);
    await touch(page, farm, await middleOf(button(page, 'Leave')));

    const { scene, position } = await farm.read('sim.world.where("Ilse")');
    await place(farm, { scene, x: position.x, z: position.z + 1 });
    for (let taps = 0; taps < 2; taps++) {
      await touch(page, farm, act);
      expect(await farm.read('sim.conversation?.page')).toBe(0);
    }
    await farm.run(40);
    await touch(page, farm, act);
    expect(await farm.read('sim.conversation?.page')).toBe(1);
  });

  test('firing through the end of a round, on any device, does not press Play again', async ({ page }) => {
    const demo = await open(page, 'bullet-pool');
    let taps = 0;
    const devices = {
      // Taps go here and there, and every other one is on the button once that shows.
      async finger() {
        const again = button(page, 'Play again');
        const middle = (await again.isVisible()) ? await middleOf(again) : { x: 180, y: 335 };
        await touch(page, demo, taps++ % 2 ? middle : { x: 40, y: 250 });
      },
      async keyboard() {
        await demo.hold(['Space'], 5);
        await demo.hold(['KeyA'], 5);
      },
      async gamepad() {
        await setPad(page, demo, true);
        await setPad(page, demo, false);
      },
    };
    for (const [device, fire] of Object.entries(devices)) {
      await fire();
      await demo.run(await demo.read('sim.state.round.stepsLeft'));
      while (!(await dialog(page).isVisible())) await fire();
      for (let more = 0; more < 6; more++) await fire();
      await expect(dialog(page), device).toBeVisible();
      for (let more = 0; more < 2; more++) {
        await demo.run(45);
        if (await dialog(page).isVisible()) await fire();
      }
      await expect(dialog(page), device).toBeHidden();
      await page.waitForFunction('tickwork.game.sim.state.round.phase === "ready"');
      await demo.run(45);
    }
  });
});

test("a double-click or a second Enter on the farm's Continue does not reach the game", async ({ page }) => {
  const farm = await startFarm(page);
  await place(farm, { scene: 'home', x: -2, z: -2 });
  expect(await farm.read('sim.target.label')).toContain('Sleep');
  await button(page, 'Menu').click();
  await button(page, 'Save').click();
  await expect(page.getByRole('log')).toContainText('Game saved');
  // A click on the world is noted as it arrives, whatever the farm would make of it.
  const watch = `document.querySelector('canvas').onpointerdown = () => { window.reached = true }`;
  const presses = {
    async mouse(clickCount: number, at: Point) {
      await page.mouse.move(at.x, at.y);
      await page.mouse.down({ clickCount });
      await page.mouse.up({ clickCount });
    },
    keyboard: () => page.keyboard.press('Enter'),
  };
  for (const [device, press] of Object.entries(presses)) {
    await page.reload();
    const at = await middleOf(button(page, 'Continue'));
    await page.evaluate(`tickwork.stage.renderer.render = () => {}; ${watch}`);
    await press(1, at);
    await expect(dialog(page)).toBeHidden();
    await farm.run(6);
    await press(2, at);
    await farm.run(120);
    expect(await farm.read('[sim.clock.now.day, !!window.reached]'), device).toEqual([1, false]);
  }
});

test('a slow double-click on Play again fires no shot in the next round', async ({ page }) => {
  const demo = await open(page, 'bullet-pool');
  await demo.hold(['Space'], 2500);
  const { x, y } = await middleOf(button(page, 'Play again'));
  await page.mouse.click(x, y);
  await page.waitForFunction('tickwork.game.sim.state.round.phase === "ready"');
  await demo.run(45);
  await page.mouse.down({ clickCount: 2 });
  await demo.run(5);
  expect(await demo.read('sim.state.round.phase')).toBe('ready');
});

test('a list that is opened and closed unchanged gives the keys back', async ({ page }) => {
  const demo = await open(page, 'cube-observer');
  const speed = page.getByLabel('Speed');
  const x = () => demo.read<number>('sim.level.player.position.x');
  await speed.click();
  await page.keyboard.press('Escape');
  await demo.hold(['ArrowRight'], 12);
  expect(await x()).toBeCloseTo(1);
  await expect(speed).toHaveValue('1×');

  // Reached by keyboard, it keeps its arrows but not the keys for walking.
  await speed.focus();
  await demo.hold(['ArrowDown'], 1);
  await expect(speed).toHaveValue('2×');
  await demo.hold(['KeyA'], 12);
  expect(await x()).toBeCloseTo(0);
});

test('a demo starts where gamepads are forbidden or missing, and trusts little of an unmapped one', async ({
  page,
}) => {
  await page.addInitScript(() => {
    navigator.getGamepads = () => {
      throw new DOMException('Disallowed by permissions policy', 'SecurityError');
    };
  });
  const demo = await open(page, 'underwater');
  await button(page, 'New game').click();
  await expect(dialog(page)).toBeHidden();
  const poseAfter = async (pads: object[] | undefined): Promise<number[]> => {
    await page.evaluate((pads) => {
      navigator.getGamepads = pads && (() => pads.map((pad) => ({ connected: true, buttons: [], ...pad })));
    }, pads);
    await demo.run(10);
    return demo.read('["x", "z", "heading", "pitch"].map((part) => sim.state.player[part])');
  };
  const rest = await poseAfter(undefined);
  const pedals = { id: 'pedals', mapping: '', axes: [-1, -1, -1] };
  const odd = { id: 'odd', mapping: '', axes: [0, 0, -1, -1] };
  expect(await poseAfter([pedals])).toEqual(rest);
  expect(await poseAfter([odd])).toEqual(rest);
  const walked = await poseAfter([{ ...odd, axes: [0, -1, -1, -1] }]);
  expect(walked.slice(0, 2)).not.toEqual(rest.slice(0, 2));
  expect(walked.slice(2)).toEqual(rest.slice(2));
  expect((await poseAfter([pedals, { mapping: 'standard', axes: [0, 0, 1, 0] }]))[2]).not.toBe(rest[2]);
});
