// Keeps what later releases are held to in apps/compat/releases/<release>: the programs of HEAD, and saves that today's code writes.
// They are files, so that the checks need no git history. Nothing that is there already is replaced.
import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { binary, run } from './run.ts';
import { root, SOURCE_CONDITION } from './workspace.ts';

const PROGRAMS = [
  'packages/*/package.json',
  'packages/*/examples/*',
  'packages/*/test/types.ts',
  'apps/tutorial/index.html',
  'apps/tutorial/src',
];

const [release = ''] = process.argv.slice(2);
if (!/^\d+\.\d+\.\d+$/.test(release)) throw new Error('Name the release, as in: npm run freeze 0.2.0');

const dir = join(root, 'apps/compat/releases', release);
const archive = join(dir, 'programs.tar.gz');
if (existsSync(archive)) throw new Error(`${release} is frozen already.`);
mkdirSync(dir, { recursive: true });
for (const writer of ['write-saves', 'write-demo-saves'])
  await run(root, binary('tsx'), `--conditions=${SOURCE_CONDITION}`, `apps/compat/test/${writer}.ts`, dir);
await run(root, 'git', 'archive', '--output', archive, 'HEAD', ...PROGRAMS);
console.log(`Froze ${release} in ${dir}.`);
