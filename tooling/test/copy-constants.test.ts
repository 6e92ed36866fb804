import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { copyConstants } from '../presets/copy-constants.ts';
import { run } from '../run.ts';
import { scratch } from './scratch.ts';

const CHUNK = `const FAR=1e15;
const NEAR=-1e-3;
const TWICE=2 * FAR;
var count = 1;
const bump=() => count++;
export { FAR, NEAR, TWICE, count, bump };
`;
const ENTRY = `import {
  FAR,
  TWICE,
  bump,
  count,
  NEAR as NEAR2
} from "./chunk-A1.js";
bump();
console.log(FAR, NEAR2, TWICE, count);
`;

test('a file gets copies of plain numbers alone, and keeps its lines and its results', async () => {
  const dir = scratch({ 'package.json': { type: 'module' }, 'chunk-A1.js': CHUNK, 'index.js': ENTRY });
  const name = join(dir, 'index.js');
  const before = await run(dir, process.execPath, name);
  copyConstants.buildEnd?.call({} as never, { writtenFiles: [{ name, size: ENTRY.length }] });
  const lines = readFileSync(name, 'utf8').split('\n');
  expect(lines[6]).toBe('} from "./chunk-A1.js"; const FAR=1e15; const NEAR2=-1e-3;');
  expect(lines).toHaveLength(ENTRY.split('\n').length);
  expect(await run(dir, process.execPath, name)).toBe(before);
});
