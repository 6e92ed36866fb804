import { defineConfig } from 'tsup';

// The packages and their peers stay external, so that what is measured is each one's own build.
export default defineConfig({
  entry: { main: 'src/main.ts', child: 'src/harness/child.ts' },
  format: 'esm',
  target: 'node20',
  clean: true,
});
