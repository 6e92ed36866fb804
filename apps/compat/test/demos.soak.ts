// Each demo loads the saves that its random player left in each release, loses nothing of them, and plays on.
import { readdirSync, readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { createRandom } from '@tickwork/replay/math';
import { expect, test } from 'vitest';
import { withPlainCrowds } from '../../../tooling/saves';

const releases = new URL('../releases/', import.meta.url);
const files = readdirSync(releases).flatMap((release) =>
  readdirSync(new URL(`${release}/demos`, releases)).map((file) => [file.replace('.json.gz', ''), release]),
);

/** Where the fields of a demo's own format have gone. */
const MOVED = {
  'cube-observer': ({ seed, score, ...parts }) => ({ ...parts, game: { seed }, score: { total: score } }),
  underwater: ({ phase, meals, speed, ...parts }) => ({
    ...parts,
    progress: { phase, meals },
    pace: { speed },
  }),
};

function partsOf(demo, { format, version: _, random, ...fields }) {
  if (format === 'tickwork/save-game') return fields.parts;
  return { ...(MOVED[demo]?.(fields) ?? fields), ...(random && { random: { state: random } }) };
}

/** A part is written again in its newest version, and a world with the facts that its content has gained. */
function plain(parts) {
  const simplify = (key, value) => (key === 'facts' ? Object.fromEntries(value) : value);
  return JSON.parse(
    JSON.stringify(withPlainCrowds(parts), (key, value) =>
      key === 'version' ? undefined : simplify(key, value),
    ),
  );
}

test.each(files)('%s loads its saves of release %s whole, and plays on', async (demo, release) => {
  const { randomPlay } = await import(`../../${demo}/test/random-play.ts`);
  const file = readFileSync(new URL(`${release}/demos/${demo}.json.gz`, releases));
  for (const saved of JSON.parse(gunzipSync(file).toString())) {
    const sim = randomPlay.start(7);
    sim.restore(saved);
    expect(plain(sim.save().parts)).toMatchObject(plain(partsOf(demo, saved)));
    const bot = randomPlay.bot(sim, createRandom(1));
    for (let step = 0; step < 300; step++) sim.step(bot());
    sim.restore(sim.save());
  }
});
