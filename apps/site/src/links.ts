import { existsSync, readFileSync, statSync } from 'node:fs';
import { dirname, isAbsolute, join, relative } from 'node:path';
import { type HTMLElement, parse } from 'node-html-parser';
import { filesIn } from '../../../tooling/workspace.ts';

const EXTERNAL = /^([a-z][a-z+]*:|\/\/)/i;

/** Every link in the pages under `dist` that leads to no file or anchor, or that would break under a sub-path. */
export function findBrokenLinks(dist: string): string[] {
  const pages = new Map(filesIn(dist, /\.html$/).map((file) => [file, parse(readFileSync(file, 'utf8'))]));

  function problemWith(page: string, link: string): string | undefined {
    if (link.startsWith('/')) return 'is absolute, so it breaks under a sub-path';
    const [address, anchor] = link.split('#');
    const path = decodeURIComponent(address.split('?')[0]);
    let target = path ? join(dirname(page), path) : page;
    const within = relative(dist, target);
    if (within.startsWith('..') || isAbsolute(within)) return 'leaves the site';
    if (statSync(target, { throwIfNoEntry: false })?.isDirectory()) target = join(target, 'index.html');
    if (!existsSync(target)) return 'leads to no file';
    const html = pages.get(target);
    return anchor && html && !html.getElementById(decodeURIComponent(anchor))
      ? 'leads to no anchor'
      : undefined;
  }

  return [...pages].flatMap(([page, html]) =>
    linksIn(html).flatMap((link) => {
      const problem = problemWith(page, link);
      return problem ? `${relative(dist, page)}: ${link} ${problem}` : [];
    }),
  );
}

function linksIn(html: HTMLElement): string[] {
  const links = html
    .querySelectorAll('[href], [src]')
    .map((node) => node.getAttribute('href') ?? node.getAttribute('src') ?? '');
  return [...new Set(links)].filter((link) => !EXTERNAL.test(link));
}
