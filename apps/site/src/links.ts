import { existsSync, readFileSync, statSync } from 'node:fs';
import { dirname, isAbsolute, join, relative } from 'node:path';
import { type HTMLElement, parse } from 'node-html-parser';
import { filesIn } from '../../../tooling/workspace.ts';

const EXTERNAL = /^([a-z][a-z+]*:|\/\/)/i;
/** What a browser shows. It downloads other files, or shows them raw. */
const SHOWN = /\.(html|txt|jpg|png|svg)$/;

/** Every link in the pages under `dist` that leads to no file or anchor, or to a raw file, or that would break under a sub-path. */
export function findBrokenLinks(dist: string): string[] {
  const pages = new Map(filesIn(dist, /\.html$/).map((file) => [file, parse(readFileSync(file, 'utf8'))]));

  function problemWith(page: string, link: string, followed: boolean): string | undefined {
    if (link.startsWith('/')) return 'is absolute, so it breaks under a sub-path';
    const [address, anchor] = link.split('#');
    const path = decodeURIComponent(address.split('?')[0]);
    let target = path ? join(dirname(page), path) : page;
    const within = relative(dist, target);
    if (within.startsWith('..') || isAbsolute(within)) return 'leaves the site';
    if (statSync(target, { throwIfNoEntry: false })?.isDirectory()) target = join(target, 'index.html');
    if (!existsSync(target)) return 'leads to no file';
    if (followed && !SHOWN.test(target)) return 'leads to a raw file; link to a page, or quote the code';
    const html = pages.get(target);
    return anchor && html && !html.getElementById(decodeURIComponent(anchor))
      ? 'leads to no anchor'
      : undefined;
  }

  return [...pages].flatMap(([page, html]) =>
    linksIn(html).flatMap(([link, followed]) => {
      const problem = problemWith(page, link, followed);
      return problem ? `${relative(dist, page)}: ${link} ${problem}` : [];
    }),
  );
}

/** Each address within the site that a page names, and whether a reader can follow it. */
function linksIn(html: HTMLElement): [link: string, followed: boolean][] {
  const links = new Map<string, boolean>();
  for (const node of html.querySelectorAll('[href], [src]')) {
    const link = node.getAttribute('href') ?? node.getAttribute('src') ?? '';
    if (!EXTERNAL.test(link)) links.set(link, links.get(link) || node.tagName === 'A');
  }
  return [...links];
}
