import { openDemo, savePicture, test } from '@tickwork/demo-kit/testing';
import { archer, bombard, gate, tar, wall } from '../test/play';

const MAZE = [
  wall(-14, -20, -14, -3),
  wall(-14, -3, -16, 7),
  wall(-1, 20, 1, 12),
  wall(1, 9, -2, -2),
  gate(-2, -2, -2, -7),
  wall(-2, -7, 1, -13),
  wall(13, -20, 13, -13),
  wall(13, -10, 11, 4),
  tar(-9, 5),
  tar(7, -6),
  archer(-16, 7),
  archer(-2, -2),
  bombard(1, -13),
  archer(11, 4),
  bombard(5, 1),
  bombard(-8, -3),
];

test('siege', async ({ page }) => {
  const demo = await openDemo(page, 'siege');
  await demo.read(
    'sim.restore({ ...sim.save(), parts: { ...sim.save().parts, state: { ...sim.state, wave: 8, gold: 1800 } } }, { ignoreChecksum: true })',
  );
  const commands = [...MAZE.map((plan) => ({ type: 'build', plan })), { type: 'callWave' }];
  await demo.read(`sim.step(${JSON.stringify({ commands })})`);
  const press = async (x: number, z: number): Promise<void> => {
    const point = await demo.toPage({ x, z });
    await page.mouse.move(point.x, point.y);
    await page.mouse.down();
  };
  await demo.run(1560);
  await page.keyboard.press('Digit2');
  await demo.run(1);
  await press(18, -6);
  await page.mouse.up();
  await demo.run(60);
  await page.keyboard.press('Digit1');
  await demo.run(1);
  await press(11, 4);
  const { x, y } = await demo.toPage({ x: 19, z: 13 });
  await page.mouse.move(x, y);
  await demo.run(1);
  await savePicture(page, import.meta.url);
});
