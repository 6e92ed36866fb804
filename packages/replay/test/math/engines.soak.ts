import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import { expect, it } from 'vitest';
import { scratch } from '../../../../tooling/test/scratch';
import { SOURCE_CONDITION } from '../../../../tooling/workspace';
import pinned from '../fixtures/math-checksums.json';

// `jsc` runs JavaScriptCore, Safari's engine, and `gjs` runs SpiderMonkey, Firefox's.
for (const [shell, evaluate] of [
  ['jsc', '-e'],
  ['gjs', '-c'],
]) {
  it.skipIf(spawnSync(shell, [evaluate, '0']).error)(`gives the pinned bits in ${shell}`, () => {
    const { outputFiles } = buildSync({
      stdin: {
        contents: "import { checksums } from './checksums'; print(JSON.stringify(checksums()));",
        resolveDir: fileURLToPath(new URL('.', import.meta.url)),
      },
      conditions: [SOURCE_CONDITION],
      bundle: true,
      write: false,
    });
    const file = join(scratch(), 'checksums.js');
    writeFileSync(file, outputFiles[0].contents);
    expect(JSON.parse(spawnSync(shell, [file], { encoding: 'utf8' }).stdout)).toEqual(pinned);
  });
}
