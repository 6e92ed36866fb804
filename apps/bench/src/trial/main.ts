import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { Worker } from 'node:worker_threads';
import { readPage, replaceSection, writePage } from '../harness/page';
import { TIME_LIMIT } from './plans';
import { judgeTrial, type Outcome, renderTrial } from './report';
import type { Job } from './worker';

const USAGE = `Usage: npm run trial -- [plans] [tickwork | recast] [--from seed] [--threads count] [--write]

Runs 100 seeded floor plans, or as many as given, for both crowds or the one named.
  --from     the first seed; default 1
  --threads  default: one for each core
  --write    puts the table into docs/performance.md`;

const NAMES: Record<Job['contender'], string> = { tickwork: 'Tickwork', recast: 'recast-navigation' };

function readCount(what: string, text: string, least: number): number {
  if (/^\d+$/.test(text) && Number(text) >= least) return Number(text);
  throw new Error(`${what} must be a whole number from ${least}, but is "${text}".\n\n${USAGE}`);
}

/** Shares the seeds out among threads. */
async function run(contender: Job['contender'], seeds: number[], threads: number): Promise<Outcome[]> {
  const waiting = seeds.toReversed();
  const outcomes: Outcome[] = [];
  const work = async (): Promise<void> => {
    const worker = new Worker(new URL('trial-worker.js', import.meta.url));
    for (let seed = waiting.pop(); seed !== undefined; seed = waiting.pop()) {
      if (process.stderr.isTTY) process.stderr.write(`\x1b[K${NAMES[contender]}: seed ${seed}\r`);
      worker.postMessage({ contender, seed } satisfies Job);
      const [answer] = await once(worker, 'message').catch((error: Error) => {
        waiting.length = 0;
        throw new Error(`${NAMES[contender]} failed on seed ${seed}: ${error.stack}`);
      });
      outcomes.push(...answer);
    }
    await worker.terminate();
  };
  await Promise.all(Array.from({ length: Math.min(threads, seeds.length) }, work));
  return outcomes;
}

async function main(): Promise<void> {
  const [flag, text] = [{ type: 'boolean' }, { type: 'string' }] as const;
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { from: text, threads: text, write: flag, help: flag },
  });
  if (values.help) return console.log(USAGE);
  const all = Object.keys(NAMES) as Job['contender'][];
  const named = all.filter((name) => positionals.includes(name));
  const rest = positionals.filter((word) => !Object.hasOwn(NAMES, word));
  const plans = readCount('The number of plans', rest.join(' ') || '100', 1);
  const first = readCount('--from', values.from ?? '1', 0);
  const threads = readCount('--threads', values.threads ?? `${availableParallelism()}`, 1);
  const seeds = Array.from({ length: plans }, (_, i) => first + i);

  const results = new Map<string, Outcome[]>();
  for (const contender of named.length > 0 ? named : all)
    results.set(NAMES[contender], await run(contender, seeds, threads));
  const ours = results.get(NAMES.tickwork);
  const verdict = ours && judgeTrial(ours);
  const target = `The target, that 99.9% of Tickwork's arrive and none is silent, is ${verdict?.met ? 'met' : '**missed**'}.`;
  const report = renderTrial(plans, TIME_LIMIT, results);
  console.log(verdict ? `${report}\n\n${target}` : report);
  if (verdict?.seeds.length) console.log(`\nSeeds with a failure of Tickwork's: ${verdict.seeds.join(', ')}`);
  if (values.write) writePage(replaceSection(readPage(), 'trial', report));
}

main().catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
});
