import { demos, publicPackages, type Workspace } from '../../../tooling/workspace.ts';
import type { DocsIndex, Page } from './docs.ts';
import { escapeHtml } from './html.ts';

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

function packageCard({ id, manifest }: Workspace, modules: Page[]): string {
  const page = modules.find(({ title }) => title === manifest.name);
  return `<a class="card" href="${page?.url}"><div><h3>${id}</h3><p>${escapeHtml(manifest.description)}</p></div></a>`;
}

/** The landing page: a picture card for each demo, the packages, the speed chart and the guides. */
export function renderLanding({ guides, modules }: DocsIndex, chart: string): string {
  const guide = (name: string): string | undefined => guides.find(({ title }) => title === name)?.url;
  return `<!doctype html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <title>Tickwork: game logic for the web</title>
  <meta name="description" content="Small TypeScript packages for game logic, with demo games in three.js and Phaser.">
  <link rel="icon" href="icon.svg">
  <link rel="stylesheet" href="site.css">
</head>
<body>
  <header>
    <nav>
      <b><img src="icon.svg" alt="" width="28" height="28">Tickwork</b>
      <a href="#demos">Demos</a><a href="#packages">Packages</a><a href="#guides">Guides</a><a href="docs/modules.html">Reference</a>
    </nav>
    <h1>The same game <em>at any frame rate.</em></h1>
    <p>Small TypeScript packages for game logic. Install one, or all. Together they keep a game the same whether it is
      watched or not, skipped or not, reloaded or not.</p>
    <a class="play" href="${guide('Getting started')}">Get started</a>
    <a class="play" href="${guide('Installing')}">Install</a>
  </header>
  <main>
    <h2 id="demos">Demos</h2>
    <div class="demos">${demos().map(demoCard).join('')}</div>
    <h2 id="packages">Packages</h2>
    <div class="grid">${publicPackages()
      .map((each) => packageCard(each, modules))
      .join('')}</div>
    <h2 id="speed">Speed beside peers</h2>
    <p class="lede">Each bar is the peer's time over Tickwork's, on a logarithmic scale: right of the line, Tickwork is faster.
      The tick is the target. <a href="${guide('Performance')}">Method and all figures</a></p>
    ${chart}
    <h2 id="guides">Guides</h2>
    <div class="grid">${guides.map(({ title, url }) => `<a class="card" href="${url}"><div><h3>${escapeHtml(title)}</h3></div></a>`).join('')}</div>
  </main>
  <footer>MIT licence. The demos are drawn with three.js and Phaser.</footer>
</body>
</html>
`;
}
