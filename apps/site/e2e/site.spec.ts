import { expect, test } from '@tickwork/demo-kit/testing';

test('every demo has a picture card that leads to the running game and back', async ({ page }) => {
  // All the games start in real time, each slowly under software WebGL.
  test.slow();
  await page.goto('./');
  const cards = page.locator('.demo');
  const count = await cards.count();
  expect(count).toBeGreaterThan(0);
  for (let i = 0; i < count; i++) {
    await expect(cards.nth(i).locator('img')).toHaveJSProperty('naturalWidth', 1280);
    await cards.nth(i).click();
    await page.waitForFunction('window.tickwork?.loop.steps > 5');
    await page.getByRole('link', { name: 'Tickwork' }).click();
  }
  await expect(cards).toHaveCount(count);
});

for (const viewport of [
  { width: 1280, height: 720 },
  { width: 390, height: 844 },
]) {
  test(`at ${viewport.width} pixels, the first screen has the code, its result and the install command`, async ({
    page,
  }) => {
    await page.setViewportSize(viewport);
    await page.goto('./');
    for (const part of ['h1', '.install pre', '.cm-content', '.live iframe'])
      await expect(page.locator(part), part).toBeInViewport({ ratio: 1 });
  });
}

test("the landing page's guard sees the thief whom the reader moves, by mouse or keys", async ({ page }) => {
  // The thief then waits for the reader.
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('./');
  const yard = page.frameLocator('.live iframe').getByRole('application');
  await expect(yard).toHaveAccessibleName(/does not see/);
  const { width, height } = await yard.boundingBox();
  await yard.click({ position: { x: width * 0.97, y: height * 0.85 } });
  await expect(yard).toHaveAccessibleName(/guard sees/);

  await page.getByRole('button', { name: 'Run' }).press('Enter');
  await expect(yard).toHaveAccessibleName(/does not see/);
  await expect(async () => {
    await yard.press('ArrowRight');
    await expect(yard).toHaveAccessibleName(/guard sees/, { timeout: 200 });
  }).toPass({ intervals: [0], timeout: 20_000 });
});

test('the landing page and the docs share a dark theme', async ({ page }) => {
  const isDark = () =>
    page.evaluate(() => Number(getComputedStyle(document.body).color.match(/\d+/)[0]) > 128);
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.goto('./');
  expect(await isDark()).toBe(true);
  await page.getByRole('button', { name: 'light and dark' }).click();
  expect(await isDark()).toBe(false);
  await page.getByRole('link', { name: 'Get started' }).click();
  await expect(page.locator('.tsd-navigation .current')).toBeVisible();
  expect(await isDark()).toBe(false);
  await page.goto('./');
  expect(await isDark()).toBe(false);
});
