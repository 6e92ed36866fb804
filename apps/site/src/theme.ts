// What the site adds to typedoc's pages: navigation in reading order, live examples, and tables that fit a phone.
import { dirname, join } from 'node:path';
import { parse } from 'node-html-parser';
import { root } from '../../../tooling/workspace.ts';
import type { Addresses } from './addresses.ts';
import type { Contents, Group, Page } from './contents.ts';
import { escapeHtml } from './html.ts';
import { renderLiveExample, renderLiveHead } from './live-example.ts';

/** What is known of the whole site. */
export interface Site extends Addresses {
  contents: Contents;
  /** The address in the site of each Markdown file's page. */
  urls: Map<string, string>;
}

/** One page's place in the site. */
interface Place extends Site {
  /** The Markdown file that it shows, if any. */
  file: string | undefined;
  /** The way from it to the site's folder. */
  home: string;
}

const FIRST_CODE = /<!-- code: (examples\/[^\s#]+) -->\s*(<pre>[\s\S]*?<\/pre>)/;

function linkTo({ file, title }: Pick<Page, 'file' | 'title'>, place: Place): string {
  const current = file === place.file ? ' class="current" aria-current="page"' : '';
  return `<a href="${place.home}${place.urls.get(file)}"${current}>${escapeHtml(title)}</a>`;
}

/** The guides around typedoc's tree of modules, which its script fills in. */
function renderSidebar(place: Place): string {
  const list = ({ title, pages }: Group): string =>
    `<h2>${escapeHtml(title)}</h2><ul>${pages.map((page) => `<li>${linkTo(page, place)}</li>`).join('')}</ul>`;
  const groups = [...place.contents.guides, { title: 'About the demos', pages: place.contents.demos }].map(
    list,
  );
  const modules = '<h2>Packages</h2><ul class="tsd-small-nested-navigation" id="tsd-nav-container"></ul>';
  groups.splice(place.contents.guides.length, 0, modules);
  return `<nav class="tsd-navigation" aria-label="Manual">${linkTo({ file: 'README.md', title: 'Overview' }, place)}${groups.join('')}</nav>`;
}

function renderToolbarLinks({ home, repository }: Place): string {
  const code = repository ? `<a href="${escapeHtml(repository)}">Code</a>` : '';
  return `<a href="${home}index.html#demos">Demos</a>${code}`;
}

/** Links to the guides before and after this one. */
function renderNeighbours(place: Place): string {
  const guides = place.contents.guides.flatMap(({ pages }) => pages);
  const at = guides.findIndex(({ file }) => file === place.file);
  if (at < 0) return '';
  const link = (rel: string, label: string, page?: Page): string =>
    page
      ? `<a rel="${rel}" href="${place.home}${place.urls.get(page.file)}"><small>${label}</small> ${escapeHtml(page.title)}</a>`
      : '';
  return `<nav class="neighbours" aria-label="Reading order">${link('prev', 'Previous', guides[at - 1])}${link('next', 'Next', guides[at + 1])}</nav>`;
}

/** Gives each cell its column's heading, which a narrow screen shows beside it. */
function labelCells(html: string): string {
  const table = parse(html);
  const headings = table.querySelectorAll('th').map(({ text }) => text.trim());
  for (const row of table.querySelectorAll('tbody tr')) {
    for (const [i, cell] of row.querySelectorAll('td').entries()) {
      if (headings[i]) cell.setAttribute('data-label', headings[i]);
    }
  }
  return table.toString();
}

function addLiveExample(html: string, readme: string, home: string): string {
  const match = FIRST_CODE.exec(html);
  if (!match || match.index > html.indexOf('<pre>')) {
    throw new Error(
      `The first code in ${readme} must be a whole file of its examples/, which the site makes live.`,
    );
  }
  return html
    .replace(FIRST_CODE, () => renderLiveExample(join(root, dirname(readme), match[1]), match[2]))
    .replace('</head>', `${renderLiveHead(home)}$&`);
}

/** Dresses the page that typedoc rendered for `url`. Its own options take only absolute addresses, which would tie the site to one path. */
export function dressPage(html: string, url: string, site: Site): string {
  const file = [...site.urls].find(([, address]) => address === url)?.[0];
  const home = '../'.repeat(url.split('/').length - 1);
  const place = { ...site, file, home };
  const isIn = (pages: Page[]): boolean => pages.some((page) => page.file === file);
  const markdown = file ? `<link rel="alternate" type="text/markdown" href="${home}${url}.md">` : '';

  let page = html
    .replace(
      /<a href="[^"]*" class="title">/,
      `<a href="${home}index.html" class="title"><img src="${home}icon.svg" alt="">`,
    )
    .replace('<div id="tsd-toolbar-links">', (start) => start + renderToolbarLinks(place))
    .replace(/<nav class="tsd-navigation">[\s\S]*?<\/nav>/, () => renderSidebar(place))
    .replace(/<\/div>\s*<div class="col-sidebar">/, (end) => renderNeighbours(place) + end)
    .replace(/<table>[\s\S]*?<\/table>/g, labelCells)
    .replace(/<script async (src="[^"]*search\.js")/, '<script defer $1')
    .replace('</head>', `${markdown}$&`);
  if (file && isIn(site.contents.packages))
    page = addLiveExample(page, file, home).replace('<h1>Module ', '<h1>');
  if (file && isIn(site.contents.demos)) {
    page = page.replace(
      '</h1>',
      `$&<p><a class="play" href="${home}demos/${file.split('/')[1]}/">Play</a></p>`,
    );
  }
  return page;
}
