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

test('the reference can be browsed and searched', async ({ page }) => {
  await page.goto('./');
  await page
    .locator('.grid')
    .getByRole('link', { name: /^event-bus/ })
    .click();
  await expect(page.getByRole('heading', { name: 'Scopes' })).toBeVisible();
  await page.getByRole('button', { name: 'Search' }).click();
  await page.waitForFunction('window.searchData');
  await expect(async () => {
    await page.locator('#tsd-search-input').fill('');
    await page.locator('#tsd-search-input').fill('defineMachine');
    await page.locator('#tsd-search-results a').first().click({ timeout: 2000 });
  }).toPass();
  await expect(page.getByRole('heading', { level: 1 })).toContainText('defineMachine');
  await expect(page.locator('pre')).toContainText('pockets full');
  await page.getByRole('link', { name: 'Demos', exact: true }).click();
  await expect(page.locator('.demo').first()).toBeVisible();
});

test('a guide opens, and the landing page fits a phone', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto('./');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
  await page.getByRole('link', { name: 'Install', exact: true }).click();
  await expect(page.getByRole('heading', { name: 'From tarballs' })).toBeVisible();
});
