import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { test as base, type Page } from '@playwright/test';
import { expect, test } from '@tickwork/demo-kit/testing';
import { examplesOf } from '../../../tooling/examples.ts';
import { publicPackages } from '../../../tooling/workspace.ts';

/** An example that runs in a worker, and one that runs in the frame itself. */
const HOSTS = { worker: 'docs/modules/_tickwork_event-bus.html', page: './' };

const editor = (page: Page) => page.getByRole('textbox', { name: 'The code of the example' });
const lines = (page: Page) => page.locator('.live-output > *');
const ended = (page: Page) => expect(page.locator('.live')).toHaveAttribute('data-state', /done|stopped/);

async function run(page: Page, code: string): Promise<void> {
  await editor(page).press('ControlOrMeta+a');
  await page.keyboard.insertText(code);
  await page.keyboard.press('ControlOrMeta+Enter');
}

test("every package's page opens with an example that prints what it does in Node", async ({ page }) => {
  for (const { id, dir } of publicPackages()) {
    await page.goto(`docs/modules/_tickwork_${id}.html`);
    await ended(page);
    const { source } = JSON.parse(await page.locator('.live').getAttribute('data-example'));
    const example = examplesOf(dir).find(({ path }) => readFileSync(path, 'utf8').trim() === source);
    expect(
      (await lines(page).allTextContents()).flatMap((text) => text.split('\n')),
      id,
    ).toEqual(example.output);
  }
});

test('an example is edited, left and reset by keyboard, and says what is wrong with an edit', async ({
  page,
}) => {
  await page.goto(HOSTS.worker);
  await expect(lines(page)).toHaveText(['+3', 'Game over']);
  await page.getByRole('button', { name: 'Reset' }).focus();
  await page.keyboard.press('Tab');
  await page.keyboard.press('ControlOrMeta+End');
  await page.keyboard.type("\nconsole.log('<b>' + 6 / 2);");
  await expect(lines(page)).toHaveText(['+3', 'Game over', '<b>3']);
  await page.keyboard.press('Shift+Tab');
  await page.keyboard.press('Enter');
  await expect(lines(page)).toHaveText(['+3', 'Game over']);

  for (const [code, message] of [
    ['\nconst = 1;', /SyntaxError.*\(2:7\)/],
    ['\n\nmissing();', 'Line 3: ReferenceError: missing is not defined'],
    ["setTimeout(() => { throw new Error('Late'); });", 'Line 1: Error: Late'],
    ['Promise.reject(7);', 'Uncaught 7'],
    ["import 'three';", /Cannot import 'three' here. This page has @tickwork/],
    ["import { sin } from '@tickwork/replay/math'; console.log(sin(0));", '0'],
  ] as const) {
    await run(page, code);
    await expect(lines(page)).toHaveText([message]);
  }
});

for (const [host, url] of Object.entries(HOSTS)) {
  // The browser logs each refusal as an error, so these use the plain `test`.
  base(`in a ${host}, endless work and floods are stopped, and the next run works`, async ({ page }) => {
    await page.goto(url);
    await ended(page);
    await run(page, "console.log('In'); for (;;) try { while (true) await 0; } catch {}");
    await expect(lines(page)).toHaveText(['In', /endless loop/]);
    await run(page, "for (;;) console.log('x'.repeat(1e4));");
    await expect(lines(page).last()).toHaveText(/printed more than 200/);
    await expect(lines(page)).toHaveCount(201);
    expect((await lines(page).first().textContent()).length).toBe(2001);
    await expect(page.locator('iframe')).toHaveCount(0);
    await run(page, 'console.log(typeof document);');
    await expect(lines(page)).toHaveText([host === 'page' ? 'object' : 'undefined']);
  });

  base(`in a ${host}, an example reaches no server, no storage and not the site's page`, async ({ page }) => {
    const asked = [];
    const server = createServer((request, response) => {
      asked.push(request.url);
      response.writeHead(200, { 'access-control-allow-origin': '*' }).end();
    });
    await new Promise<void>((listening) => server.listen(0, '127.0.0.1', listening));
    const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
    try {
      await page.goto(url);
      await ended(page);
      const tries = [
        `fetch('${address}fetch')`,
        `eval('import("${address}import")')`,
        `new Promise((ok, no) => Object.assign(new WebSocket('${address}socket'), { onopen: ok, onerror: no }))`,
        `new Promise((ok, no) => Object.assign(new Image(), { src: '${address}image', onload: ok, onerror: no }))`,
        "indexedDB.open('saves')",
        'parent.document.title',
      ];
      const attempts = tries.map(
        (code) => `try { await ${code}; console.log('yes'); } catch { console.log('no'); }`,
      );
      await run(page, `${attempts.join('\n')}\nglobalThis.document?.location.assign('${address}leave');`);
      await expect(lines(page)).toHaveText(tries.map(() => 'no'));
      // The site's own page does reach it.
      await page.evaluate((address) => fetch(`${address}control`).then(() => {}), address);
      expect(asked).toEqual(['/control']);
    } finally {
      server.close();
    }
  });
}

test('the page answers while a worker loops, and Stop ends it', async ({ page }) => {
  await page.goto(HOSTS.worker);
  await run(page, "console.log('In'); for (;;);");
  await expect(lines(page)).toHaveText(['In']);
  await page.getByRole('button', { name: 'Stop' }).click();
  await expect(lines(page)).toHaveText(['Stopped.']);
  await expect(page.locator('iframe')).toHaveCount(0);
});
