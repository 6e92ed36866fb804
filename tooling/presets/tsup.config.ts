import { defineConfig } from 'tsup';
import { entriesOf } from '../workspace.ts';

// Builds the package in the current folder: one ESM file and one type file for each entry in its `exports`.
export default defineConfig({
  entry: Object.fromEntries(entriesOf('.').map(({ name, source }) => [name, source])),
  format: 'esm',
  target: 'es2022',
  platform: 'neutral',
  sourcemap: true,
  clean: true,
  // tsup sets `baseUrl`, which TypeScript 6 deprecates.
  dts: { compilerOptions: { ignoreDeprecations: '6.0' } },
});
