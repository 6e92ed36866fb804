import type { Job, Reply } from './job';
import { runJob } from './run-job';

const reply = (message: Reply): void => postMessage(message);

addEventListener('message', ({ data }: MessageEvent<Job>) => {
  runJob(data, (fraction) => reply({ status: 'working', fraction })).then(
    (baked) => reply({ status: 'done', baked }),
    (error) => reply({ status: 'failed', message: error instanceof Error ? error.message : String(error) }),
  );
});
