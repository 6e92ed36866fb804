import { join } from 'node:path';
import { pack } from '../../pack.ts';
import { binary, run } from '../../run.ts';
import { publicPackages, root } from '../../workspace.ts';
import { startModuleProject, useInNode } from './consumer.ts';
import { expectLicences } from './licences.ts';
import { type Project, step } from './project.ts';
import { checkReleases } from './releases.ts';
import { playTutorial } from './tutorial.ts';

/** Lints the tarballs, installs them by hand, and uses them in Node and through Vite. */
export async function checkTarballs(scratch: string): Promise<void> {
  const tarballs = await pack(publicPackages(), join(scratch, 'packed'));
  await step('publint and attw', async () => {
    for (const tarball of tarballs) {
      await run(root, binary('publint'), '--strict', tarball);
      await run(root, binary('attw'), '--profile', 'esm-only', '--no-definitely-typed', tarball);
    }
  });

  const project: Project = { dir: join(scratch, 'my game'), prefix: '@tickwork/' };
  await step('Installing from tarballs', async () => {
    await startModuleProject(project, tarballs);
    for (const { manifest } of publicPackages())
      expectLicences(join(project.dir, 'node_modules', manifest.name, 'dist'));
  });
  await step('The tarballs in Node', () => useInNode(project));
  await step('Playing the tutorial', () => playTutorial(project.dir));
  await checkReleases(project, scratch);
}
