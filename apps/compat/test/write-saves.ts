// Plays each scene of formats/ that has no file in a folder yet, and writes its save there, with what today's code reads from that.
import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';

const [dir] = process.argv.slice(2);
for (const scene of readdirSync(new URL('formats', import.meta.url))) {
  const path = join(dir, `${basename(scene, '.ts')}.json`);
  if (existsSync(path)) continue;
  const { write, read } = await import(`./formats/${scene}`);
  const saved = JSON.stringify(await write());
  const seen = JSON.stringify(await read(JSON.parse(saved)));
  writeFileSync(path, `{\n"saved": ${saved},\n"seen": ${seen}\n}\n`);
}
