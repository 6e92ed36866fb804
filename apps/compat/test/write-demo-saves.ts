// Lets each demo's random player play, and keeps the few saves that between them use the most fields.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { createRandom } from '@tickwork/replay/math';
import { createServer } from 'vite';
import config from '../../../tooling/presets/vitest.config';
import { workspaces } from '../../../tooling/workspace';

const STEPS = 30_000;
const SAVE_EVERY = 97;
const KEPT = 4;

/** The paths that hold more than a zero or nothing. A word counts by its value, as a state or a kind does. */
function fieldsIn(value, path = '', found = new Set()) {
  if (value && typeof value === 'object')
    for (const key in value) fieldsIn(value[key], Array.isArray(value) ? path : `${path}.${key}`, found);
  else if (value) found.add(/^[a-z-]+$/i.test(value) ? `${path}=${value}` : path);
  return found;
}

function play(subject) {
  const saves = [];
  for (let seed = 1, step = 0; step < STEPS; seed++) {
    const sim = subject.start(seed);
    const bot = subject.bot(sim, createRandom(seed));
    while (step < STEPS && !subject.isOver?.(sim)) {
      sim.step(bot());
      if (++step % SAVE_EVERY === 0) saves.push(JSON.parse(JSON.stringify(sim.save())));
    }
  }
  return saves;
}

function richest(saves) {
  const unused = saves.map((saved) => fieldsIn(saved));
  return Array.from({ length: KEPT }, () => {
    const best = unused.reduce((most, fields, i) => (fields.size >= unused[most].size ? i : most), 0);
    for (const field of [...unused[best]]) for (const fields of unused) fields.delete(field);
    return saves[best];
  });
}

// Some demos import files that only Vite can read.
const vite = await createServer({ ...config, configFile: false, server: { ws: false, watch: null } });
const folder = join(process.argv[2], 'demos');
mkdirSync(folder, { recursive: true });
for (const { id, dir } of workspaces('apps')) {
  const path = join(folder, `${id}.json.gz`);
  const player = join(dir, 'test/random-play.ts');
  if (existsSync(path) || !existsSync(player)) continue;
  const { randomPlay } = await vite.ssrLoadModule(player);
  writeFileSync(path, gzipSync(JSON.stringify([...new Set(richest(play(randomPlay)))])));
}
await vite.close();
