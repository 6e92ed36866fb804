import { posix } from 'node:path';
import { parse } from 'node-html-parser';
import { demos, publicPackages, type Workspace } from '../../../tooling/workspace.ts';
import type { Group, Page } from './contents.ts';
import { escapeHtml } from './html.ts';
import { HERO, renderLiveExample, renderLiveHead } from './live-example.ts';
import type { Site } from './theme.ts';

function demoCard({ id, manifest }: Workspace): string {
  const shown = publicPackages().filter(({ manifest: { name } }) => manifest.dependencies?.[name]);
  return `<a class="card demo" href="demos/${id}/">
    <img src="demos/${id}/picture.jpg" alt="" width="1280" height="720">
    <div>
      <h3>${escapeHtml(manifest.demo?.title ?? id)}</h3>
      <p>${escapeHtml(manifest.description)}</p>
      <ul class="tags">${shown.map((used) => `<li>${used.id}</li>`).join('')}</ul>
      <span class="play">Play</span>
    </div>
  </a>`;
}

function packageCard({ file, title, summary }: Page, { urls }: Site): string {
  const name = escapeHtml(title.replace('@tickwork/', ''));
  return `<a class="card" href="${urls.get(file)}"><div><h3>${name}</h3><p>${escapeHtml(summary)}</p></div></a>`;
}

function guideList({ title, pages }: Group, { urls }: Site): string {
  const item = (page: Page): string =>
    `<li><a href="${urls.get(page.file)}">${escapeHtml(page.title)}</a> <span>${escapeHtml(page.summary.replaceAll('`', ''))}</span></li>`;
  return `<section><h3>${escapeHtml(title)}</h3><ol>${pages.map(item).join('')}</ol></section>`;
}

/** The README's headlines, such as speed and limits, from its rendered page in docs/. So each figure is written once. */
function renderHeadlines(overview: string): string {
  return parse(overview)
    .querySelectorAll('.tsd-typography > ul > li')
    .filter(({ innerHTML }) => innerHTML.startsWith('<strong>'))
    .map((item) => {
      for (const link of item.querySelectorAll('a:not([href^="http"])'))
        link.setAttribute('href', `docs/${link.getAttribute('href')}`);
      return `<p>${item.innerHTML}</p>`;
    })
    .join('');
}

/** How to get the packages, with the step of cloning if the repository's address is known. */
function renderInstall(repository: string | undefined): string {
  const clone = repository
    ? escapeHtml(`git clone ${repository}\ncd ${posix.basename(repository, '.git')}\n`)
    : '';
  const from = repository ? `<a href="${escapeHtml(repository)}">a clone</a>` : 'a clone';
  return `<div class="install"><p>Not on npm yet. Add to your project from ${from}:</p>
<pre><code>${clone}npm run install-into ../my-game all</code></pre></div>`;
}

/**
 * The landing page: a live example and the install command, then the demos, the packages and the guides.
 *
 * @param overview The README, as typedoc rendered it.
 */
export function renderLanding(site: Site, overview: string): string {
  const { contents, repository, urls } = site;
  return `<!doctype html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <title>Tickwork: game logic for the web</title>
  <meta name="description" content="Small TypeScript packages for game logic, with demo games in three.js and Phaser.">
  <link rel="icon" href="icon.svg">
  ${renderLiveHead('')}
  <link rel="stylesheet" href="site.css">
  <script>document.documentElement.dataset.theme = localStorage.getItem('tsd-theme') ?? 'os';</script>
  <script defer src="landing.js"></script>
</head>
<body>
  <header>
    <nav>
      <b><img src="icon.svg" alt="" width="28" height="28">Tickwork</b>
      <a href="#demos">Demos</a><a class="wide" href="#packages">Packages</a><a href="#guides">Guides</a>
      <a class="wide" href="docs/modules.html">API</a>${repository ? `<a href="${escapeHtml(repository)}">Code</a>` : ''}
      <button type="button" id="theme" aria-label="Switch between light and dark" title="Light or dark"></button>
    </nav>
    <div class="pitch">
      <div>
        <h1>The same game <em>at any frame rate.</em></h1>
        <p>Small TypeScript packages for game logic: paths and crowds, sight, state machines, NPC schedules, time, saves and
          replays. <span class="wide">Use one, or all.</span></p>
      </div>
      <div>
        ${renderInstall(repository)}
        <p class="next"><a class="play" href="${urls.get(contents.guides[0].pages[0].file)}">Get started</a>
          <a href="${urls.get('docs/installing.md')}">Other ways to install</a></p>
      </div>
    </div>
    ${renderLiveExample(HERO)}
  </header>
  <main>
    <h2 id="demos">Demos</h2>
    <div class="demos">${demos().map(demoCard).join('')}</div>
    <h2 id="packages">Packages</h2>
    <div class="grid">${contents.packages.map((page) => packageCard(page, site)).join('')}</div>
    <h2 id="choosing">Before you choose</h2>
    <div class="headlines">${renderHeadlines(overview)}</div>
    <h2 id="guides">The manual</h2>
    <div class="guides">${contents.guides.map((group) => guideList(group, site)).join('')}</div>
  </main>
  <footer>MIT licence. The demos are drawn with three.js and Phaser. Coding assistants can read the manual from
    <a href="llms.txt">llms.txt</a>.</footer>
</body>
</html>
`;
}
