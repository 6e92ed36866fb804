import { readFileSync } from 'node:fs';
import { expect, test } from '@tickwork/demo-kit/testing';
import { loadNavMesh } from '../../../packages/navmesh-movement/src';
import { BAD_FILES, fixtureGlb, floorGlb, roomObj } from '../test/samples';
import { openLab } from './lab';

const stat = (page, label) => page.locator(`[data-stat="${label}"]`);
const levelList = (page) => page.getByRole('combobox', { name: 'Level' });
const pick = (page, name, content) =>
  page
    .locator('[type=file]')
    .setInputFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) });
const near = (x, z) => ({ x: expect.closeTo(x, 0), z: expect.closeTo(z, 0) });

test('clicks find paths and close gates, also when paused, and a drag only turns the camera', async ({
  page,
}) => {
  const lab = await openLab(page);
  const click = async (point) => {
    const { x, y } = await lab.toPage(point);
    await page.mouse.click(x, y);
    await lab.run(1);
  };
  await click({ x: 0, z: 21 });
  await click({ x: 0, z: 6 });
  await expect(stat(page, 'Path')).toHaveText(/^1(4\.9|5\.[01]) m/);
  await page.getByRole('button', { name: 'Pause' }).click();
  await click({ x: 0, y: 2, z: 15 });
  await expect(page.getByLabel('South gate open')).not.toBeChecked();
  expect(await lab.read('sim.path.length')).toBeGreaterThan(50);
  for (const gate of ['East', 'West']) await page.getByLabel(`${gate} gate open`).click();
  await lab.run(1);
  await expect(stat(page, 'Path')).toHaveText('No way');

  const before = await lab.toPage({ x: 20, z: 20 });
  await page.mouse.move(400, 400);
  await page.mouse.down();
  await page.mouse.move(480, 400);
  await page.mouse.up();
  await lab.run(1);
  expect(Math.abs((await lab.toPage({ x: 20, z: 20 })).x - before.x)).toBeGreaterThan(40);
  expect(await lab.read('sim.state.flag')).toMatchObject(near(0, 6));
});

test('the newest bake wins, keeps the gates, and can be downloaded', async ({ page }) => {
  const lab = await openLab(page);
  await page.getByLabel('East gate open').click();
  await page.getByLabel('Cell size').fill('0.1');
  await page.getByLabel('Agent radius').fill('0.8');
  await lab.baked();
  expect(await lab.read('[sim.scout.radius, sim.mesh.isOpen("East gate")]')).toEqual([0.8, false]);

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByText('Download mesh').click(),
  ]);
  expect(download.suggestedFilename()).toBe('walled-town.navmesh.json');
  const mesh = loadNavMesh(JSON.parse(readFileSync(await download.path(), 'utf8')));
  const { start, flag } = await lab.read('sim.state');
  expect(mesh.isOpen('East gate')).toBe(false);
  expect(mesh.findPath(start, flag).length).toBeCloseTo(await lab.read('sim.path.length'));

  await levelList(page).selectOption('River hills');
  await levelList(page).selectOption('Three decks');
  await lab.baked();
  expect(await lab.read('sim.mesh.gates')).toEqual(['Ramp gate']);
});

test('5,000 agents walk the hills', async ({ page }) => {
  const lab = await openLab(page);
  await levelList(page).selectOption('River hills');
  await lab.baked();
  await page.getByRole('slider', { name: 'Agents' }).fill('5000');
  await lab.run(130);
  await expect(stat(page, 'Agents')).toHaveText('5,000');
});

test('a bad file gets a message, fetches nothing and leaves the level alone', async ({ page }) => {
  const lab = await openLab(page);
  const before = await lab.read('sim.save()');
  const requests = [];
  // The page's own text decoder comes with the first file, to tell whether that is a recording.
  page
    .context()
    .on(
      'request',
      (request) => request.url().includes('/assets/decode-text-') || requests.push(request.url()),
    );
  for (const [name, content, message] of BAD_FILES) {
    await pick(page, name, content);
    await expect(page.getByRole('alert')).toContainText(`Could not use ${name}`);
    await expect(page.getByRole('alert')).toContainText(message);
  }
  await page.getByRole('button', { name: 'Close' }).click();
  await lab.run(0);
  expect([await lab.read('sim.save()'), requests]).toEqual([before, []]);
  await expect(levelList(page)).toHaveValue('Walled town');
});

test('a GLB can be dropped, and an OBJ in centimetres picked', async ({ page }) => {
  const lab = await openLab(page);
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], 'floor.glb'));
      return transfer;
    },
    [...floorGlb()],
  );
  await page.dispatchEvent('canvas', 'drop', { dataTransfer });
  await lab.shows('floor.glb');
  await expect(levelList(page)).toHaveValue('floor.glb');

  await pick(page, 'room.obj', roomObj(2000));
  await page.getByRole('button', { name: 'Read as centimetres' }).click();
  await lab.baked(5);
  await expect(levelList(page)).toHaveValue('room.obj');
  await expect(stat(page, 'Path')).toHaveText(/^[12]\d\.\d m/);
  await expect(stat(page, 'Agents')).toHaveText('60');

  await page.getByLabel('File units').selectOption('metres');
  await expect(page.getByRole('alert')).toContainText('too large');
  await lab.run(0);
  await expect(page.getByLabel('File units')).toHaveValue('centimetres');
  await expect(levelList(page).getByRole('option')).toContainText(['floor.glb', 'room.obj']);
});

test("compressed GLBs load, each with its own decoder from the lab's folder", async ({ page }) => {
  const requests = [];
  page.context().on('request', (request) => requests.push(request.url()));
  const decoders = () => requests.filter((url) => /draco|meshopt|grass/.test(url));
  const lab = await openLab(page);
  for (const [name, fetched] of [
    ['ramp', 0],
    ['ramp-meshopt', 1],
    ['ramp-draco', 3],
  ]) {
    await pick(
      page,
      `${name}.glb`,
      fixtureGlb(name, (json) => Object.assign(json, { images: [{ uri: 'grass.png' }] })),
    );
    await lab.shows(`${name}.glb`);
    await expect(levelList(page)).toHaveValue(`${name}.glb`);
    expect(decoders()).toHaveLength(fetched);
  }
  expect(decoders().filter((url) => !url.startsWith(new URL('.', page.url()).href))).toEqual([]);
});

test('keys and a gamepad pick what is in the middle', async ({ page }) => {
  const lab = await openLab(page);
  await lab.hold(['KeyS'], 18);
  for (const key of ['Space', 'KeyC', 'KeyM']) await page.keyboard.press(key);
  await lab.run(1);
  const { flag, gather, agents } = await lab.read('sim.state');
  expect([Math.abs(flag.x) < 4, gather, agents]).toEqual([true, true, 500]);
  await page.evaluate(
    'navigator.getGamepads = () => [{ connected: true, axes: [-1, 0], buttons: [{ pressed: true }] }]',
  );
  await lab.run(10);
  expect(await lab.read('sim.state.flag.x')).toBeLessThan(flag.x - 2);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true });

  test('the level fits, a tap moves the flag, and the buttons work', async ({ page }) => {
    const lab = await openLab(page);
    expect((await lab.toPage({ x: -30, z: 24 })).x).toBeGreaterThan(0);
    const { x, y } = await lab.toPage({ x: -10, z: 0 });
    await page.touchscreen.tap(x, y);
    await page.getByRole('button', { name: 'Call' }).tap();
    await lab.run(1);
    expect(await lab.read('sim.state')).toMatchObject({ flag: near(-10, 0), gather: true });
    await page.getByRole('button', { name: 'Level' }).tap();
    await lab.run(1);
    await lab.baked();
    expect(await lab.read('sim.mesh.areas')).toEqual(['Ford']);
  });
});

test('it runs by itself', async ({ page }) => {
  await page.goto('demos/navmesh-lab/');
  await page.waitForFunction('window.tickwork?.game.sim?.state.steps > 10');
  await expect(stat(page, 'Agents')).toHaveText('150');
});
