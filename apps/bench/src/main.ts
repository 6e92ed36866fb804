import { parseArgs } from 'node:util';
import { measure } from './harness/measure';
import { renderSuite, writeSection } from './harness/tables';
import type { Results, Suite } from './harness/types';
import { suites } from './suites';

const USAGE = `Usage: npm run bench [name...] [-- --write | --verify]

Names: ${suites.map(({ name }) => name).join(', ')}. The start of a name is enough; with none, all run.
  --write    puts the tables into docs/performance.md
  --verify   only checks that the contenders' checksums match

TICKWORK_BASELINE may name a built checkout, whose paths, crowd and NPCs are then measured beside these.`;

function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${text}`);
}

async function runSuite(suite: Suite, { write = false, verify = false }): Promise<void> {
  const results: Results = new Map();
  for (const [index, work] of suite.cases.entries()) {
    console.error(`${suite.name} ${index + 1}/${suite.cases.length}: ${work.title}`);
    results.set(work.title, await measure(suite.name, work, verify, showProgress));
    showProgress('');
  }
  const observed = await suite.observe?.(verify);
  if (verify) return console.log(`${suite.name}: ${observed ? 'it runs' : 'the checksums match'}`);
  const text = renderSuite(suite, results, observed);
  console.log(`\n${text}\n`);
  if (write) writeSection(suite.name, text);
}

async function main(): Promise<void> {
  const flag = { type: 'boolean' } as const;
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { write: flag, verify: flag, help: flag },
  });
  if (values.help) return console.log(USAGE);
  const unknown = positionals.find((start) => !suites.some(({ name }) => name.startsWith(start)));
  if (unknown) throw new Error(`There is no benchmark "${unknown}".\n\n${USAGE}`);
  for (const suite of suites) {
    if (positionals.length === 0 || positionals.some((start) => suite.name.startsWith(start)))
      await runSuite(suite, values);
  }
}

main().catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
});
