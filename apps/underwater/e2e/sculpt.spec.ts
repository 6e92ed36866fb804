import type { Page } from '@playwright/test';
import { type DemoDriver, expect, openDemo, test } from '@tickwork/demo-kit/testing';

const EDITS = 'sim.terrain.save()';

async function startGame(page: Page): Promise<DemoDriver> {
  const demo = await openDemo(page, 'underwater');
  await page.getByRole('button', { name: 'New game' }).click();
  await expect(page.getByRole('button', { name: 'New game' })).toBeHidden();
  await demo.run(1);
  return demo;
}

/** A point on the reef in front of the start. */
const SPOT = { x: 45, z: -8 };
const HEIGHT = `sim.terrain.heightAt(${SPOT.x}, ${SPOT.z})`;

test('a mound made with the mouse can be undone and redone, and is there after a reload', async ({
  page,
}) => {
  const demo = await startGame(page);
  const y = await demo.read<number>(HEIGHT);
  await demo.hold(['b'], 24);
  const { x: left, y: top } = await demo.toPage({ ...SPOT, y });
  await page.mouse.move(left, top);
  await page.mouse.down();
  await demo.run(24);
  await page.mouse.move(left + 40, top);
  await demo.run(8);
  await page.mouse.up();
  await demo.run(1);
  const raised = await demo.read<number>(HEIGHT);
  expect(raised).toBeGreaterThan(y + 1);

  await page.getByRole('button', { name: 'Undo' }).click();
  await demo.run(1);
  expect(await demo.read(HEIGHT)).toBe(y);
  await demo.hold(['y'], 1);
  expect(await demo.read(HEIGHT)).toBe(raised);

  await page.getByLabel('Brush').selectOption('Add tile, mirrored');
  await page.mouse.click(left, top);
  await demo.run(2);
  expect(await demo.read('sim.terrain.bounds.maxX')).toBe(750);

  const edits = await demo.read(EDITS);
  await page.getByRole('button', { name: 'Menu' }).click();
  await page.locator('.saved').evaluate((note) => note.replaceChildren());
  await page.getByRole('button', { name: 'Save', exact: true }).click();
  await expect(page.locator('.saved')).toHaveText('Game saved');

  await openDemo(page, 'underwater', 2);
  await page.getByRole('button', { name: 'Continue', exact: true }).click();
  await expect.poll(() => demo.read(HEIGHT)).toBe(raised);
  expect(await demo.read(EDITS)).toEqual(edits);
});

test('in sculpt mode the view flies and stamps, while the player and the clock wait', async ({ page }) => {
  const demo = await startGame(page);
  const game = '[sim.clock.minutes, sim.state.player]';
  const before = await demo.read(game);
  await demo.hold(['b'], 1);
  await demo.hold(['s', 'n', 'g', 'f'], 30);
  await expect(page.locator('.toast')).toHaveText('Time stands still while you sculpt');
  expect(await page.evaluate('tickwork.stage.camera.position.x')).toBeLessThan(0);
  expect(await demo.read(game)).toEqual(before);
  expect(await demo.read('sim.terrain.colouring')).toBe('height');
  await expect(page.getByLabel('Shape')).toHaveValue('Hard');

  await page.getByLabel('Brush').selectOption('Stamp');
  for (const [x, stamped] of [
    [380, false],
    [200, true],
  ] as const) {
    await page.mouse.click(x, 400);
    await demo.run(2);
    expect(await demo.read(`${EDITS}.heights.length > 0`)).toBe(stamped);
  }
});

test('a slider sets the brush while it is dragged', async ({ page }) => {
  const demo = await startGame(page);
  await demo.hold(['b'], 24);
  const size = page.getByRole('slider', { name: 'Size' });
  await expect(page.getByRole('slider', { name: 'Height' })).toBeHidden();
  await size.hover();
  await page.mouse.down();
  const dragged = Number(await size.inputValue());
  expect(dragged).toBeGreaterThan(20);
  // The key adds to what the brush has, which is the slider's value only if that was written.
  await demo.hold([']'], 1);
  await expect(size).toHaveValue(`${dragged + 1}`);
});

test('a gamepad picks a brush, sizes it, sculpts and undoes', async ({ page }) => {
  await page.addInitScript(`
    window.pad = { connected: true, axes: [0, 0, 0, 0], buttons: Array.from({ length: 16 }, () => ({ pressed: false })) };
    navigator.getGamepads = () => [pad];`);
  const demo = await startGame(page);
  // Looks down, then presses Y, RB, LT, RB and RT.
  await page.evaluate('pad.axes[3] = 1; tickwork.run(10); pad.axes[3] = 0');
  const press = (button: number): Promise<void> =>
    page.evaluate(
      `for (const down of [true, false]) { pad.buttons[${button}].pressed = down; tickwork.run(1); }`,
    );
  for (const button of [3, 5, 6, 5, 7]) await press(button);
  await expect(page.getByLabel('Brush')).toHaveValue('setHeight');
  await expect(page.getByRole('slider', { name: 'Size' })).toHaveValue('11');
  expect(await demo.read(`${EDITS}.heights`)).not.toEqual([]);
  await press(2);
  expect(await demo.read(`${EDITS}.heights`)).toEqual([]);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test('the panel fits beside the stick, two fingers only look, and one sculpts', async ({ page }) => {
    const demo = await startGame(page);
    await page.getByRole('button', { name: 'Sculpt' }).tap();
    await demo.run(24);
    const panel = page.getByRole('region', { name: 'Sculpt' });
    await expect(panel).toBeInViewport({ ratio: 1 });
    expect(await panel.evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
    const [box, stick] = [await panel.boundingBox(), await page.locator('.stick').boundingBox()];
    expect(box?.x).toBeGreaterThan((stick?.x ?? 0) + (stick?.width ?? 0));

    await page.getByRole('button', { name: 'Settings' }).tap();
    await demo.run(0);
    await expect(page.getByRole('slider', { name: 'Size' })).toBeHidden();

    const screen = await page.context().newCDPSession(page);
    const fingers = [
      { id: 0, x: 160, y: 380 },
      { id: 1, x: 240, y: 380 },
    ];
    await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: fingers });
    await demo.run(12);
    await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await demo.run(1);
    expect(await demo.read('sim.terrain.canUndo')).toBe(false);

    await page.touchscreen.tap(180, 380);
    await demo.run(2);
    expect(await demo.read('sim.terrain.canUndo')).toBe(true);

    // The tallest panel, on the phone's side.
    await page.setViewportSize({ width: 667, height: 375 });
    await page.getByRole('button', { name: 'Settings' }).tap();
    await page.getByLabel('Brush').selectOption('Wind erosion');
    await demo.hold(['g'], 1);
    await expect(page.getByLabel('Colours by height')).toBeVisible();
    await expect(panel).toBeInViewport({ ratio: 1 });
    expect(await panel.evaluate((it) => it.scrollHeight - it.clientHeight)).toBe(0);
  });
});
