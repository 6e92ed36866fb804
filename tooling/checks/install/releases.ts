import { copyFileSync, mkdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { run } from '../../run.ts';
import { filesIn, publicPackages, root } from '../../workspace.ts';
import { runPrograms } from './consumer.ts';
import { type Project, step } from './project.ts';
import { playTutorial } from './tutorial.ts';

/** Runs each release's examples and tutorial, as `npm run freeze` kept them, on the packages that `project` has installed. */
export async function checkReleases(project: Project, scratch: string): Promise<void> {
  const archives = filesIn(join(root, 'apps/compat/releases'), /programs\.tar\.gz$/);
  if (archives.length === 0) throw new Error('apps/compat/releases holds no programs.');
  for (const archive of archives) {
    const release = basename(dirname(archive));
    const checkout = join(scratch, release);
    mkdirSync(checkout);
    // GNU tar takes a Windows drive for the name of a host, so it gets no path.
    copyFileSync(archive, join(checkout, basename(archive)));
    await run(checkout, 'tar', '-xzf', basename(archive));

    const dir = join(project.dir, release);
    await step(`The examples of ${release}`, () =>
      runPrograms({ ...project, dir }, publicPackages(checkout)),
    );
    await step(`The tutorial of ${release}`, () => playTutorial(dir, checkout));
  }
}
