import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { measure } from './harness/measure';
import { layOut, readPage, sectionsOf, writePage } from './harness/page';
import { loadRun, saveRun } from './harness/runs';
import { renderSuite } from './harness/tables';
import type { Results, Run, Suite } from './harness/types';
import { suites } from './suites';

const USAGE = `Usage: npm run bench [name...] [-- --write | --layout | --verify]

Names: ${suites.map(({ name }) => name).join(', ')}. The start of a name is enough; with none, all run.
  --write    as each ends, keeps its results in apps/bench/results and puts its figures into docs/performance.md
  --layout   measures nothing, but prints the kept results and puts them into the page again
  --verify   only checks that the contenders' checksums match

TICKWORK_DATA may name a folder of outside levels; --layout needs it set as it was for --write. It holds
iron-harvest/scene_mp_2p_01.mesh, grids/AcrosstheCape.map, the .scen file of each, and recast/nav_test.obj and dungeon.obj.
TICKWORK_BASELINE may name a built checkout, whose paths, crowd and NPCs are then measured beside these.`;

function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${text}`);
}

async function measureSuite(suite: Suite, verify: boolean): Promise<Run> {
  const start = performance.now();
  const results: Results = new Map();
  for (const [index, work] of suite.cases.entries()) {
    console.error(`${suite.name} ${index + 1}/${suite.cases.length}: ${work.title}`);
    results.set(work.title, await measure(suite, work, verify, showProgress));
    showProgress('');
  }
  const observed = (await suite.observe?.(verify)) ?? [];
  console.error(`${suite.name} took ${Math.round((performance.now() - start) / 1000)} s`);
  return { results, observed, machine: `Node ${process.versions.node} on ${cpus()[0]?.model.trim()}` };
}

/** Lays out the section that `suite` is in, once all that share it have been measured. */
function writeSectionOf(suite: Suite): void {
  const page = readPage();
  const names = sectionsOf(page).find((section) => section.includes(suite.name));
  if (!names) throw new Error(`The page needs "<!-- bench: ${suite.name} -->" where the figures go.`);
  const measured = names.flatMap((name): [Suite, Run][] => {
    const [each, run] = [suites.find((other) => other.name === name), loadRun(name)];
    return each && run ? [[each, run]] : [];
  });
  if (measured.length === names.length) writePage(layOut(page, measured));
  else console.error(`Its section is written once all of these are measured: ${names.join(' ')}`);
}

async function runSuite(suite: Suite, { write = false, layout = false, verify = false }): Promise<void> {
  const run = layout ? loadRun(suite.name) : await measureSuite(suite, verify);
  if (!run) throw new Error('It has no kept results. Measure it with --write.');
  if (verify) return console.log(`${suite.name}: ${suite.observe ? 'it runs' : 'the checksums match'}`);
  if (write) saveRun(suite.name, run);
  console.log(`\n${renderSuite(suite, run)}\n`);
  if ((write || layout) && suite.report) writeSectionOf(suite);
}

async function main(): Promise<void> {
  const flag = { type: 'boolean' } as const;
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { write: flag, layout: flag, verify: flag, help: flag },
  });
  if (values.help) return console.log(USAGE);
  if (Object.keys(values).length > 1) throw new Error(`Give one option at most.\n\n${USAGE}`);
  const unknown = positionals.find((start) => !suites.some(({ name }) => name.startsWith(start)));
  if (unknown) throw new Error(`There is no benchmark "${unknown}".\n\n${USAGE}`);
  const failed: string[] = [];
  for (const suite of suites) {
    if (positionals.length > 0 && !positionals.some((start) => suite.name.startsWith(start))) continue;
    await runSuite(suite, values).catch((error: Error) => {
      console.error(`${suite.name}: ${error.message}`);
      failed.push(suite.name);
    });
  }
  if (failed.length > 0) throw new Error(`These failed: ${failed.join(' ')}`);
}

main().catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
});
