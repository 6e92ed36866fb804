// Builds the online game into dist/ beside this file: the page, and the server that serves it.
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { build } from 'vite';

const root = import.meta.dirname;
const outDir = join(root, 'dist');

await build({
  root,
  configFile: join(root, '../../../tooling/presets/vite.config.ts'),
  logLevel: 'error',
  build: { outDir: join(outDir, 'page'), emptyOutDir: true },
});
buildSync({
  entryPoints: [join(root, '../src/server/main.ts')],
  outfile: join(outDir, 'server.js'),
  bundle: true,
  platform: 'node',
  format: 'esm',
  conditions: ['@tickwork/source'],
  external: ['@colyseus/*', 'express', 'ws'],
});
