import { expect, openDemo } from '@tickwork/demo-kit/testing';

/** Opens the lab and waits for its first bake. `baked` waits for a later one, and `shows` for a file's. */
export async function openLab(page, { open = openDemo, level = '' } = {}) {
  const demo = await open(page, 'navmesh-lab');
  if (level) await page.getByRole('combobox', { name: 'Level' }).selectOption(level);
  const baked = async (steps = 1) => {
    await expect(page.getByRole('progressbar')).toBeHidden({ timeout: 60_000 });
    await demo.run(steps);
  };
  // A file is first looked at as a recording, so its bake does not begin at once.
  const shows = async (name: string) => {
    await expect.poll(() => demo.read('sim.venue.level'), { timeout: 60_000 }).toBe(name);
    await baked();
  };
  await baked();
  return { ...demo, baked, shows };
}

/** The middle of an element, on the page. */
export async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Returns a drag with a mouse, or a finger that has its methods. The lab takes steps while it lasts. */
export const dragWith = (pointer, lab) => async (from, to) => {
  await pointer.move(from.x, from.y);
  await pointer.down();
  for (const share of [0, 0.5, 1]) {
    await pointer.move(from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share);
    await lab.run(1);
  }
  await pointer.up();
  await lab.run(1);
};
