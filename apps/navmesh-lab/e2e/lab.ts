import { expect, openDemo } from '@tickwork/demo-kit/testing';

/** Opens the lab and waits for its first bake. `baked` waits for a later one. */
export async function openLab(page) {
  const demo = await openDemo(page, 'navmesh-lab');
  const baked = async (steps = 1) => {
    await expect(page.getByRole('progressbar')).toBeHidden({ timeout: 60_000 });
    await demo.run(steps);
  };
  await baked();
  return { ...demo, baked };
}
