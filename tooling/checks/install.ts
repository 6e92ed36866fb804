// Installs the packages outside the checkout, from tarballs and from a git URL, and uses them there.
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { packAll } from '../pack.ts';
import { run } from '../run.ts';
import { filesIn, root } from '../workspace.ts';
import { useAsConsumer } from './consumer.ts';
import { playTutorial } from './tutorial.ts';

async function checkTarballs(scratch: string): Promise<void> {
  const tarballs = packAll(join(scratch, 'tarballs'));
  for (const tarball of tarballs) {
    run(root, 'npx', 'publint', '--strict', tarball);
    run(root, 'npx', 'attw', '--profile', 'esm-only', '--no-definitely-typed', tarball);
    console.log(`${basename(tarball)} passes publint and attw`);
  }
  const consumer = join(scratch, 'from-tarballs');
  useAsConsumer(consumer, tarballs, '@tickwork/');
  console.log('Installing from tarballs: ok');
  await playTutorial(consumer);
  console.log('Playing the tutorial: ok');
}

/** Commits the working tree to a new repository, so that changes not yet committed are checked too. */
function snapshot(repository: string): string {
  const files = run(root, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard').split('\0');
  for (const file of files)
    if (file && existsSync(join(root, file))) cpSync(join(root, file), join(repository, file));
  run(repository, 'git', 'init');
  run(repository, 'git', 'add', '.');
  const identity = ['user.name=check', 'user.email=check@example.invalid', 'commit.gpgsign=false'];
  run(repository, 'git', ...identity.flatMap((setting) => ['-c', setting]), 'commit', '-m', 'Snapshot');
  return `git+${pathToFileURL(repository)}`;
}

function checkGitUrl(scratch: string): void {
  const consumer = join(scratch, 'from-git');
  useAsConsumer(consumer, [snapshot(join(scratch, 'repository'))], 'tickwork/');
  for (const file of filesIn(join(consumer, 'node_modules/tickwork/dist'), /\.(js|d\.ts)$/)) {
    if (/^(import|export) .*['"]@tickwork\//m.test(readFileSync(file, 'utf8')))
      throw new Error(`${file} imports @tickwork/*.`);
  }
  console.log('Installing from a git URL: ok');
}

const scratch = mkdtempSync(join(tmpdir(), 'tickwork-install-'));
try {
  await checkTarballs(scratch);
  checkGitUrl(scratch);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
