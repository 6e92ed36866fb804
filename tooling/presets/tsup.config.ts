import { defineConfig } from 'tsup';
import { commandsOf, type Entry, entriesOf } from '../workspace.ts';
import { restoreConstants } from './restore-constants.ts';

const byName = (entries: Entry[]): Record<string, string> =>
  Object.fromEntries(entries.map(({ name, source }) => [name, source]));

// Builds the package in the current folder: one ESM file and one type file for each entry in its `exports`, and its command.
export default defineConfig({
  entry: byName([...entriesOf('.'), ...commandsOf('.')]),
  format: 'esm',
  target: 'es2022',
  platform: 'neutral',
  external: [/^node:/],
  removeNodeProtocol: false,
  sourcemap: true,
  clean: true,
  plugins: [restoreConstants],
  // tsup sets `baseUrl`, which TypeScript 6 deprecates.
  dts: { entry: byName(entriesOf('.')), compilerOptions: { ignoreDeprecations: '6.0' } },
});
