import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { filesIn, publicPackages, root, workspaces } from '../workspace.ts';

/** A format's type, such as `format: 'tickwork/crowd'; version: 1 | 2;`, or a demo's options of `defineSave`. */
const DECLARATIONS = [
  /format: 'tickwork\/([\w-]+)';[^;]*?version: (?:\d+ \| )*(\d+);/g,
  /defineSave\(\{\s+name: '([\w-]+)',\s+version: (\d+)/g,
];

/** Every version up to the newest, as `crowd 1` and `crowd 2`. */
function declared(): Set<string> {
  const demos = workspaces('apps').filter(({ dir }) => filesIn(join(dir, 'test'), /random-play/).length > 0);
  const sources = [...publicPackages(), ...demos].flatMap(({ dir }) => filesIn(join(dir, 'src'), /\.ts$/));
  const found = sources.flatMap((path) =>
    DECLARATIONS.flatMap((pattern) => [...readFileSync(path, 'utf8').matchAll(pattern)]),
  );
  return new Set(
    found.flatMap(([, name, newest]) => Array.from({ length: +newest }, (_, i) => `${name} ${i + 1}`)),
  );
}

function kept(): Set<string> {
  const folders = ['compat/releases', ...workspaces('apps').map(({ id }) => `${id}/test/fixtures`)];
  const found = new Set<string>();
  for (const path of folders.flatMap((folder) => filesIn(join(root, 'apps', folder), /\.json(\.gz)?$/))) {
    const bytes = readFileSync(path);
    JSON.parse(String(path.endsWith('.gz') ? gunzipSync(bytes) : bytes), (_, value) => {
      if (value?.format) found.add(`${value.format.replace('tickwork/', '')} ${value.version}`);
      if (value?.gameVersion) found.add(`${value.game} ${value.gameVersion}`);
      return value;
    });
  }
  return found;
}

test('every version of every saved format has a fixture', () => {
  const [versions, fixtures] = [[...declared()], kept()];
  expect(versions).toEqual(expect.arrayContaining(['clock 1', 'crowd 1', 'crowd 2', 'farm 3']));
  expect(versions.filter((version) => !fixtures.has(version))).toEqual([]);
});
