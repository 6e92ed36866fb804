import { defineConfig } from 'tsup';

// The packages and their peers stay external, so that what is measured is each one's own build.
export default defineConfig({
  entry: {
    main: 'src/main.ts',
    child: 'src/harness/child.ts',
    trial: 'src/trial/main.ts',
    'trial-worker': 'src/trial/worker.ts',
    // The trial's plans, and Tickwork's run of them, are the ones that CI tests.
    'floor-plan': '../../packages/navmesh-movement/test/crowd/floor-plan.ts',
    'run-plan': '../../packages/navmesh-movement/test/crowd/trial.ts',
    // So is the play of the demo that is recorded.
    'skeleton-play': '../skeleton-enemy/test/random-play.ts',
    'devtools-page': 'src/suites/devtools/page.ts',
    'online-server': 'src/suites/online/server.ts',
    'online-bots': 'src/suites/online/bots.ts',
    'ghost-bot': '../ghost/test/online/bot.ts',
  },
  format: 'esm',
  target: 'node20',
  clean: true,
});
