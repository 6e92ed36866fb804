// Builds dist/: the landing page, demos/<name>/, and docs/ with the guides and the reference.
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { demos, readManifest, root } from '../../../tooling/workspace.ts';
import { readComparisons, renderChart } from './chart.ts';
import { buildDocs } from './docs.ts';
import { renderLanding } from './landing.ts';
import { findBrokenLinks } from './links.ts';

const site = join(root, 'apps/site');
const dist = join(site, 'dist');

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

const chart = renderChart(readComparisons(readFileSync(join(root, 'docs/performance.md'), 'utf8')));
writeFileSync(join(dist, 'index.html'), renderLanding(await buildDocs(join(dist, 'docs')), chart));

const broken = findBrokenLinks(dist);
if (broken.length > 0) throw new Error(`Broken links:\n${broken.join('\n')}`);
