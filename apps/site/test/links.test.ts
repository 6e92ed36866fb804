import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { findBrokenLinks } from '../src/links.ts';

function problemsOf(html) {
  const dist = mkdtempSync(join(tmpdir(), 'tickwork-links-'));
  onTestFinished(() => rmSync(dist, { recursive: true }));
  mkdirSync(join(dist, 'a guide'));
  writeFileSync(join(dist, 'a guide/index.html'), '<h1 id="top"></h1><a href="../"></a>');
  writeFileSync(join(dist, 'README.md'), '# Raw');
  writeFileSync(join(dist, 'index.html'), html);
  return findBrokenLinks(dist);
}

test.each(['a%20guide/', 'a%20guide/index.html?q=1#top', '#', 'https://threejs.org/'])(
  'accepts %s',
  (link) => {
    expect(problemsOf(`<a href="${link}"></a>`)).toEqual([]);
  },
);

test.each([
  ['<img src="gone.png">', 'leads to no file'],
  ['<a href="a%20guide/#bottom"></a>', 'leads to no anchor'],
  ['<script src="/index.html"></script>', 'breaks under a sub-path'],
  ['<a href="README.md"></a><link href="README.md">', 'leads to a raw file'],
  ['<a href="../"></a>', 'leaves the site'],
])('reports %s', (html, problem) => {
  expect(problemsOf(html)).toEqual([expect.stringContaining(problem)]);
});
