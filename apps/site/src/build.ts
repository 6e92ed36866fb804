// Builds dist/: the landing page, demos/<name>/, docs/ with the guides and the reference, live/ and llms.txt.
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { buildSync } from 'esbuild';
import { demos, readManifest, root } from '../../../tooling/workspace.ts';
import { readAddresses } from './addresses.ts';
import { readContents } from './contents.ts';
import { buildDocs } from './docs.ts';
import { renderLanding } from './landing.ts';
import { findBrokenLinks } from './links.ts';
import { buildLiveScripts } from './live-example.ts';
import { renderLlmsFiles } from './llms.ts';

const site = join(root, 'apps/site');
const dist = join(site, 'dist');
const addresses = readAddresses(process.env);
const contents = readContents();

rmSync(dist, { recursive: true, force: true });
cpSync(join(site, 'static'), dist, { recursive: true });

for (const { id, dir, manifest } of demos()) {
  if (!readManifest(site).devDependencies?.[manifest.name]) {
    throw new Error(
      `Add ${manifest.name} to the devDependencies of apps/site, so that it is built before the site.`,
    );
  }
  cpSync(join(dir, 'dist'), join(dist, 'demos', id), { recursive: true });
  cpSync(join(dir, 'picture.jpg'), join(dist, 'demos', id, 'picture.jpg'));
}

const docs = await buildDocs(join(dist, 'docs'), contents, addresses);
const overview = readFileSync(join(dist, 'docs/index.html'), 'utf8');
writeFileSync(join(dist, 'index.html'), renderLanding(docs, overview));

buildLiveScripts(join(dist, 'live'));
buildSync({
  entryPoints: {
    landing: join(site, 'src/browser/landing.ts'),
    // In place of typedoc's index, without which its own search stays idle.
    'docs/assets/search': join(site, 'src/browser/search.ts'),
  },
  outdir: dist,
  bundle: true,
  minify: true,
  target: 'es2022',
});

for (const [path, text] of renderLlmsFiles(contents, docs.urls, addresses.site)) {
  mkdirSync(dirname(join(dist, path)), { recursive: true });
  writeFileSync(join(dist, path), text);
}

const broken = findBrokenLinks(dist);
if (broken.length > 0) throw new Error(`Broken links:\n${broken.join('\n')}`);
