import { existsSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import type { Page } from '@playwright/test';
import { expect, test } from '@tickwork/demo-kit/testing';
import { filesIn, root } from '../../../tooling/workspace.ts';
import { readContents } from '../src/contents.ts';

const heading = (page: Page) => page.getByRole('heading', { level: 1 });

async function search(page: Page, query: string): Promise<void> {
  await page.getByRole('button', { name: 'Search' }).click();
  await page.keyboard.type(query);
  await page.keyboard.press('Enter');
}

test("guides are in the README's groups and order, and each leads to the next", async ({ page }) => {
  const { guides } = readContents();
  const pages = guides.flatMap((group) => group.pages);
  await page.goto('./');
  await expect(page.locator('.guides h3')).toHaveText(['Start', 'Guides', 'Reference']);
  await expect(page.locator('.guides a')).toHaveText(pages.map(({ title }) => title));
  await page.getByRole('link', { name: 'Get started' }).click();
  const sidebar = page.getByRole('navigation', { name: 'Manual' });
  for (const group of guides) {
    const links = sidebar.locator(`h2:text-is("${group.title}") + ul a`);
    await expect(links).toHaveText(group.pages.map(({ title }) => title));
  }
  await page.locator('[rel=next]').click();
  await expect(sidebar.locator('[aria-current]')).toHaveText(pages[1].title);
  await sidebar.getByRole('link', { name: /event-bus$/ }).click();
  await expect(page.getByRole('heading', { name: 'Scopes' })).toBeVisible();
});

test("a link to a demo's README opens a page, which leads to the game", async ({ page }) => {
  await page.goto('docs/documents/Navmeshes_with_three.js.html');
  await page.locator('.col-content').getByRole('link', { name: 'Navmesh Lab' }).first().click();
  await expect(heading(page)).toContainText('Navmesh Lab');
  await expect(page.getByRole('link', { name: 'Play', exact: true })).toHaveJSProperty(
    'href',
    new URL('../../demos/navmesh-lab/', page.url()).href,
  );
});

test('search finds code and prose, and Enter opens the first result', async ({ page }) => {
  await page.goto('docs/modules.html');
  await search(page, 'createCrowd()');
  await expect(heading(page)).toContainText('createCrowd');
  await search(page, 'avoidance');
  await expect(heading(page)).toContainText('Agents and crowds');
  await search(page, 'ORCA Manocha');
  await expect(page).toHaveURL(/documents\/.+#.+/);
  await expect(page.locator('.col-content')).toContainText('Manocha');
  // This result is on the page that is open.
  await search(page, 'ORCA Manocha');
  await expect(page.getByRole('dialog')).toBeHidden();

  await page.keyboard.press('/');
  const field = page.getByRole('combobox', { name: /Search/ });
  await field.fill('<i>zzzzqq: ^');
  await expect(page.getByRole('dialog')).toContainText('Nothing was found for “<i>zzzzqq: ^”');
  await field.fill('defineMachine');
  const second = await page
    .getByRole('dialog')
    .locator('li a')
    .nth(1)
    .evaluate((link) => link.href);
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(second);
});

test('llms.txt leads to every page of the manual as Markdown', async ({ request, baseURL }) => {
  const index = await (await request.get('llms.txt')).text();
  expect(index).toMatch(/^# Tickwork\n\n> .+\n/);
  const links = new Map(
    [...index.matchAll(/^- \[(.+?)\]\((.+?)\): /gm)].map(([, title, url]) => [url, title]),
  );
  const { guides, packages } = readContents();
  const titles = [...guides.flatMap(({ pages }) => pages), ...packages].map(({ title }) => title);
  expect([...links.values()]).toEqual(expect.arrayContaining(titles));
  for (const url of links.keys()) {
    const response = await request.get(url);
    const text = await response.text();
    expect(text, url).toMatch(/^#+ /);
    for (const [, link] of text.matchAll(/\]\(([\w./-]+\.md)[#)]/g))
      expect(
        existsSync(join(root, 'apps/site/dist', new URL(link, response.url()).href.slice(baseURL.length))),
        link,
      ).toBe(true);
  }
  const full = await (await request.get('llms-full.txt')).text();
  for (const { title } of packages) expect(full).toContain(`\n# ${title}\n`);
  expect(full).toContain('\n# Agents and crowds\n');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true });

  test('the docs lead back to the demos, and a cell of a table has its heading and room', async ({
    page,
  }) => {
    await page.goto('docs/documents/Limits.html');
    const cell = page.locator('tbody td').nth(1);
    await expect(cell).toBeVisible();
    expect((await cell.boundingBox()).width).toBeGreaterThan(250);
    expect(await cell.evaluate((cell) => getComputedStyle(cell, '::before').content)).toContain(
      await page.locator('th').nth(1).textContent(),
    );
    await page.getByRole('link', { name: 'Demos', exact: true }).tap();
    await expect(page.locator('.demo').first()).toBeInViewport();
  });

  test('an example is edited by touch', async ({ page }) => {
    await page.goto('docs/modules/_tickwork_event-bus.html');
    await page.locator('.cm-line').nth(1).tap();
    await page.keyboard.insertText('console.log(7);');
    await expect(page.locator('.live-output > *')).toHaveText(['7', '+3', 'Game over']);
  });

  test('no page and no table scrolls sideways', async ({ page }) => {
    const findWide = `[document.documentElement, ...document.querySelectorAll('table')]
      .filter((box) => box.scrollWidth > Math.min(320, box.clientWidth))
      .map((box) => box.tagName + ' is ' + box.scrollWidth + ' wide')`;
    const docs = join(root, 'apps/site/dist/docs');
    const urls = filesIn(docs, /\.html$/).map((file) => relative(docs, file).replaceAll(sep, '/'));
    const top = urls.filter((url) => !url.includes('/'));
    for (const url of ['../index.html', ...top, 'modules/_tickwork_npc-schedule.html']) {
      await page.goto(`docs/${url}`);
      await expect(heading(page).first()).toBeVisible();
      await expect(page.locator('.live:not([data-state])')).toHaveCount(0);
      expect.soft(await page.evaluate(findWide), url).toEqual([]);
    }

    // The other hundreds have the same frame as the last, so only their content is put in. Loading each would take minutes.
    const others = urls.filter((url) => url.includes('/'));
    expect(others.length).toBeGreaterThan(400);
    const wide = await page.evaluate(`(async () => {
      const wide = [];
      for (const url of ${JSON.stringify(others)}) {
        const other = new DOMParser().parseFromString(await (await fetch('../' + url)).text(), 'text/html');
        document.querySelector('.col-content').replaceWith(other.querySelector('.col-content'));
        wide.push(...${findWide}.map((fault) => url + ': ' + fault));
      }
      return wide;
    })()`);
    expect(wide).toEqual([]);
  });
});
