import type { Options } from 'tsup';
import { bundleDependencies } from './bundle-dependencies.ts';
import { copyConstants } from './copy-constants.ts';
import { restoreConstants } from './restore-constants.ts';

/** What a package's build and the root's have in common. */
export const buildOptions: Options = {
  format: 'esm',
  target: 'es2022',
  platform: 'neutral',
  external: [/^node:/],
  removeNodeProtocol: false,
  splitting: true,
  sourcemap: true,
  clean: true,
  plugins: [restoreConstants, copyConstants],
  esbuildPlugins: [bundleDependencies()],
};
