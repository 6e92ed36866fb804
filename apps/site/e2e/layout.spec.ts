import type { Page } from '@playwright/test';
import { expect, openUndrawn, test } from '@tickwork/demo-kit/testing';
import { playLevels } from '../../cube-observer/e2e/levels';

const SIZES = [
  { width: 667, height: 375 },
  { width: 740, height: 360 },
  { width: 360, height: 740 },
];

/** For each demo, an expression for the points of its scene that the player must be able to see. */
const NEEDED = {
  'cube-observer': '[sim.level.player, ...Object.values(sim.level.cubes)].map(({ position }) => position)',
  'bullet-pool': 'sim.save().parts.live.target.filter(({ x }) => Math.abs(x) < 5)',
  'skeleton-enemy':
    '[-4, 0, 4].flatMap((x) => [-4, 0].map((z) => ({ x: sim.state.player.x + x, z: sim.state.player.z + z })))',
  siege: '[-32, 32].flatMap((x) => [-20, 20].map((z) => ({ x, z })))',
  ghost: '[sim.snapshot().players[0].position]',
  farm: '[sim.cast.player.position, { x: -3.5, z: -2.5 }]',
  'navmesh-lab': '[{ x: 0, z: 0 }]',
  underwater: '[]',
};

/** What is wrong with the interface: parts that overlap, that leave the screen, or that cover one of `points`. */
function findFaults(page: Page, points: { x: number; y: number }[] = []): Promise<string[]> {
  return page.evaluate((points) => {
    const view = document.querySelector('.viewport');
    const screen = view.getBoundingClientRect();
    const solid = ':scope > :is(.card, .stick, .compass, .prompt), .hints > li, .needle > b, button';
    const parts = [...view.querySelectorAll(`${solid}, .folded > :is(.goal, .caption)`)]
      .filter((part) => part.checkVisibility())
      .map((part) => ({
        part,
        name: `${part.className || part.tagName} "${part.textContent.slice(0, 12)}"`,
        box: part.getBoundingClientRect(),
      }));
    return parts.flatMap(({ part, name, box: { left, right, top, bottom } }, index) => [
      ...(left < 0 || top < 0 || right > screen.right || bottom > screen.bottom
        ? [`${name} is cut off`]
        : []),
      ...points
        .filter(({ x, y }) => x > left && x < right && y > top && y < bottom)
        .map(() => `${name} hides the play`),
      ...parts
        .slice(index + 1)
        .filter((other) => !part.contains(other.part))
        .filter(({ box }) => box.left < right && box.right > left && box.top < bottom && box.bottom > top)
        .map((other) => `${name} overlaps ${other.name}`),
    ]);
  }, points);
}

test.use({ viewport: SIZES[0], hasTouch: true, isMobile: true, reducedMotion: 'reduce' });

for (const [name, needed] of Object.entries(NEEDED)) {
  test(`on a phone, nothing in ${name} overlaps or hides the play`, async ({ page }) => {
    const demo = await openUndrawn(page, name);
    await page.waitForFunction('tickwork.game.sim');
    if (['ghost', 'farm', 'underwater'].includes(name)) {
      await page.locator('.panel .primary').tap();
      await expect(page.getByRole('dialog')).toBeHidden();
      await demo.run(0);
    }
    // The last island has a cube in its far left corner.
    if (name === 'cube-observer') await playLevels(demo, 2);
    const card = page.locator('header.card');
    const fold = page.getByRole('button', { name: 'Full status' });
    for (const size of SIZES) {
      const label = `${size.width}×${size.height}`;
      const upright = size.height > size.width;
      await page.setViewportSize(size);
      await expect(fold).toHaveAttribute('aria-expanded', String(upright));
      await demo.run(1);
      await demo.run(60);
      const points = await Promise.all((await demo.read<[]>(needed)).map(demo.toPage));
      expect.soft(await findFaults(page, points), label).toEqual([]);
      if (!upright) expect.soft((await card.boundingBox()).height, label).toBeLessThan(36);

      const toggleInspector = () => page.getByRole('button', { name: 'Inspector' }).press('Enter');
      await toggleInspector();
      await expect(fold).toHaveAttribute('aria-expanded', 'false');
      await demo.run(1);
      expect.soft(await findFaults(page), `${label}, with the inspector`).toEqual([]);
      await toggleInspector();
    }
    await expect(fold).toHaveAttribute('aria-expanded', 'true');
    const full = await card.boundingBox();
    await fold.tap();
    expect((await card.boundingBox()).height).toBeLessThan(full.height);
  });
}
