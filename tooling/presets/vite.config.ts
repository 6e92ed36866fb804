import { defaultClientConditions, defineConfig } from 'vite';
import { SOURCE_CONDITION } from '../workspace.ts';

// Serves and builds the demo in the current folder, from the packages' source.
export default defineConfig({
  base: './',
  resolve: { conditions: [SOURCE_CONDITION, ...defaultClientConditions] },
  worker: { format: 'es' },
  // three or Phaser alone is over Vite's default warning size.
  build: { chunkSizeWarningLimit: 2000 },
});
