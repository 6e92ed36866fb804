import { deepStrictEqual } from 'node:assert';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { examplesOf } from '../examples.ts';
import { run } from '../run.ts';
import { entriesOf, publicPackages, readManifest, root } from '../workspace.ts';

const compilerOptions = {
  strict: true,
  module: 'NodeNext',
  target: 'ES2022',
  types: ['node'],
  rootDir: 'src',
  outDir: 'out',
};

/**
 * Plays a user in the empty folder `dir`: installs `specs`, then compiles and runs every package's examples, imports every
 * entry and starts every command. Each package's test/types.ts is compiled too; its `@ts-expect-error` lines hold the
 * misspelt names that must be rejected.
 *
 * @param prefix - What stands before a package's name in an import.
 */
export function useAsConsumer(dir: string, specs: string[], prefix: string): void {
  mkdirSync(join(dir, 'src'), { recursive: true });
  writeFileSync(join(dir, 'package.json'), JSON.stringify({ private: true, type: 'module' }));
  writeFileSync(join(dir, 'tsconfig.json'), JSON.stringify({ compilerOptions }));
  const versions = readManifest(root).devDependencies ?? {};
  const companions = ['three', 'three-mesh-bvh', '@types/three', '@types/node'].map(
    (name) => `${name}@${versions[name]}`,
  );
  run(
    dir,
    'npm',
    'install',
    '--prefer-offline',
    '--no-audit',
    '--no-fund',
    '--allow-git=root',
    ...specs,
    ...companions,
  );

  const write = (name: string, code: string): void =>
    writeFileSync(join(dir, 'src', `${name}.ts`), code.replaceAll("'@tickwork/", `'${prefix}`));
  const programs = publicPackages().flatMap(({ id, dir: source }) => {
    const types = join(source, 'test/types.ts');
    if (existsSync(types)) write(`${id}.types`, readFileSync(types, 'utf8'));
    write(
      `${id}.entries`,
      entriesOf(source)
        .map(({ specifier }, i) => `export * as entry${i} from '${specifier}';\n`)
        .join(''),
    );
    const examples = examplesOf(source).map(({ name, path, output }) => {
      write(`${id}-${name}`, readFileSync(path, 'utf8'));
      return { name: `${id}-${name}`, output };
    });
    if (examples.length === 0) throw new Error(`packages/${id} has no examples.`);
    return [{ name: `${id}.entries`, output: [] }, ...examples];
  });

  run(dir, process.execPath, join(root, 'node_modules/typescript/bin/tsc'));
  for (const { name, output } of programs) {
    const printed = run(dir, process.execPath, `out/${name}.js`).split(/\r?\n/).slice(0, -1);
    deepStrictEqual({ name, printed }, { name, printed: output });
  }
  for (const command of publicPackages().flatMap(({ manifest }) => Object.keys(manifest.bin ?? {}))) {
    run(dir, join(dir, 'node_modules/.bin', command), '--help');
  }
}
