// Holds each package's own code to a budget: all exports of its built main entry, minified and gzipped, without its siblings.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { root } from '../workspace.ts';
import { report } from './report.ts';

/** In kB of 1,000 bytes, for all exports or for those named. docs/performance.md says why some are what they are. */
const BUDGETS: [id: string, budget: number, only?: string][] = [
  ['event-bus', 2.9],
  ['singleton-registry', 2.2],
  ['object-pool', 2.9],
  ['interface-fsm', 4.5],
  ['delegate-fsm', 1.2],
  ['time-tracker', 8.5],
  ['scene-routing', 9],
  ['save-game', 5.4],
  ['replay', 6.8],
  ['perception', 6.7],
  ['devtools', 32],
  ['npc-schedule', 29.5],
  ['navmesh-movement', 95],
  ['navmesh-movement', 69, 'createNavMesh, createCrowd'],
  ['navmesh-movement', 35, 'createNavMesh'],
];

function kilobytes(id: string, only?: string): number {
  const { outputFiles } = buildSync({
    stdin: {
      contents: `export ${only ? `{ ${only} }` : '*'} from './index.js';`,
      resolveDir: join(root, 'packages', id, 'dist'),
    },
    bundle: true,
    packages: 'external',
    minify: true,
    format: 'esm',
    target: 'es2022',
    write: false,
    // tsup leaves bare imports of shared chunks, which have no effect.
    logOverride: { 'ignored-bare-import': 'silent' },
  });
  return gzipSync(outputFiles[0].contents, { level: 9 }).length / 1000;
}

const sizes = BUDGETS.map(([id, budget, only]) => ({
  id: only ? `${id}, \`${only}\` alone` : id,
  budget,
  size: kilobytes(id, only),
}));
const table = [
  '| Package | Size | Budget |',
  '|---|---|---|',
  ...sizes.map(({ id, size, budget }) => `| ${id} | ${size.toFixed(2)} kB | ${budget} kB |`),
].join('\n');
console.log(table);

if (process.argv.includes('--write')) {
  const page = join(root, 'docs/performance.md');
  writeFileSync(
    page,
    readFileSync(page, 'utf8').replace(/(<!-- sizes -->)[\s\S]*?(<!-- end -->)/, `$1\n\n${table}\n\n$2`),
  );
}
report(
  'Sizes',
  sizes.filter(({ size, budget }) => size > budget).map(({ id }) => `${id} is over its budget.`),
);
