import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { binary, run } from '../../run.ts';
import { publicPackages, readManifest, root, type Workspace } from '../../workspace.ts';
import { expectOutput, programs } from './programs.ts';
import { install, type Project, write } from './project.ts';

const compilerOptions = {
  strict: true,
  module: 'NodeNext',
  target: 'ES2022',
  types: ['node'],
  rootDir: 'src',
  outDir: 'out',
};

/** Starts a project of ES modules, and installs `specs` beside the three that we develop with. */
export async function startModuleProject(project: Project, specs: string[]): Promise<void> {
  write(project, 'package.json', { private: true, type: 'module' });
  const versions = readManifest(root).devDependencies ?? {};
  const companions = ['three', 'three-mesh-bvh', '@types/three', '@types/node'];
  // A git install builds in a clone of the whole repository, whose online game has Colyseus, and that declares Node 22.
  const strictness = specs.some((spec) => spec.startsWith('git+')) ? [] : ['--engine-strict'];
  await install(project, ...strictness, ...specs, ...companions.map((name) => `${name}@${versions[name]}`));
}

/**
 * Compiles every program of some packages, and runs it in Node. Each package's test/types.ts is compiled too; its
 * `@ts-expect-error` lines hold the misspelt names that must be rejected.
 */
export async function runPrograms(project: Project, packages: Workspace[]): Promise<void> {
  const { dir } = project;
  write(project, 'tsconfig.json', { compilerOptions });
  for (const { name, code } of programs(packages)) write(project, `src/${name}.ts`, code);
  for (const { id, dir: source } of packages) {
    const types = join(source, 'test/types.ts');
    if (existsSync(types)) write(project, `src/${id}.types.ts`, readFileSync(types, 'utf8'));
  }

  await run(dir, process.execPath, join(root, 'node_modules/typescript/bin/tsc'));
  for (const program of programs(packages).filter(({ needsPage }) => !needsPage))
    expectOutput(program, await run(dir, process.execPath, `out/${program.name}.js`));
}

/** Runs today's programs, and starts every command. */
export async function useInNode(project: Project): Promise<void> {
  await runPrograms(project, publicPackages());
  for (const command of publicPackages().flatMap(({ manifest }) => Object.keys(manifest.bin ?? {})))
    await run(project.dir, binary(command, project.dir), '--help');
}
