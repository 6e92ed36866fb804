// Holds packages to the package graph, and keeps main entries and demo sims free of the platform and of results that differ
// between engines.
import { existsSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import {
  commandsOf,
  demos,
  entriesOf,
  filesIn,
  type Manifest,
  publicPackages,
  readManifest,
  root,
  type Workspace,
} from '../workspace.ts';
import { INTERNAL, MAY_IMPORT } from './package-graph.ts';
import { report } from './report.ts';
import { scanFrom } from './source-scan.ts';

interface Rules {
  /** The folder that relative imports must stay in. */
  home: string;
  manifest: Manifest;
  mayImport(specifier: string, isTypeOnly: boolean): boolean;
  pure: boolean;
}

/** The entries that run while a game is played. The others draw, or prepare data that is then shipped. */
const PORTABLE_ENTRIES = ['index', 'tiles', 'bodies', 'math'];
/** Rules that are not in a package's public entry or a demo's sim. */
const OTHER_RULES = [
  'packages/internal/src/index.ts',
  'packages/demo-kit/src/sim/index.ts',
  'apps/tutorial/src/game.ts',
  'apps/react-example/src/sim.ts',
  ...['queue', 'flee', 'squad', 'cover', 'hearing', 'physics'].map((name) => `apps/recipes/src/${name}.ts`),
];

const packageOf = (specifier: string): string =>
  specifier.split('/', specifier.startsWith('@') ? 2 : 1).join('/');

function check(entries: string[], { home, manifest, mayImport, pure }: Rules): string[] {
  // The build bundles a devDependency that the source imports.
  const declared = { ...manifest.dependencies, ...manifest.peerDependencies, ...manifest.devDependencies };
  return scanFrom(entries).flatMap(({ file, imports, typeImports, impurities }) =>
    [
      ...(file.startsWith(home + sep)
        ? []
        : [`is imported from ${relative(root, home)}, but lies outside it`]),
      ...imports
        .filter((name) => !mayImport(name, typeImports.includes(name)))
        .map((name) => `may not import ${name}`),
      ...imports
        .filter((name) => !name.startsWith('node:') && !(packageOf(name) in declared))
        .map((name) => `imports ${name}, which its package.json does not declare`),
      ...(pure ? impurities.map((use) => `may not use ${use}`) : []),
    ].map((problem) => `${relative(root, file)} ${problem}`),
  );
}

function checkPortable(entries: string[]): string[] {
  return scanFrom(entries).flatMap(({ file, engineDependent }) =>
    engineDependent.map((problem) => `${relative(root, file)} ${problem}`),
  );
}

function checkPackage({ id, dir, manifest }: Workspace): string[] {
  return [...entriesOf(dir), ...commandsOf(dir)].flatMap(({ name, source, specifier }) => {
    const own = MAY_IMPORT[id]?.[name];
    if (!own) return `${specifier} is missing from tooling/checks/package-graph.ts`;
    const allowed = [...own, ...MAY_IMPORT[id].index];
    // The devtools are a part of a page, and look into the other packages without loading them.
    const isTool = id === 'devtools';
    const mayImport = (imported: string, isTypeOnly: boolean): boolean =>
      (isTool && isTypeOnly && imported.startsWith('@tickwork/')) ||
      imported === INTERNAL ||
      (imported === `${INTERNAL}/three` && allowed.includes('three')) ||
      allowed.includes(imported) ||
      allowed.includes(packageOf(imported));
    const pure = !isTool && (name === 'index' || name === 'math');
    return [
      ...check([source], { home: join(dir, 'src'), manifest, mayImport, pure }),
      ...(!isTool && PORTABLE_ENTRIES.includes(name) ? checkPortable([source]) : []),
    ];
  });
}

/** It is not published, so users could not install it. */
function checkBundled({ id, manifest }: Workspace): string[] {
  return INTERNAL in { ...manifest.dependencies, ...manifest.peerDependencies }
    ? [`${id} must list ${INTERNAL} only in devDependencies, so that its build bundles it`]
    : [];
}

function checkInternal(): string[] {
  const dir = join(root, 'packages/internal');
  const rules = { home: join(dir, 'src'), manifest: readManifest(dir), pure: true };
  return [
    ...check([join(dir, 'src/index.ts')], { ...rules, mayImport: () => false }),
    ...check([join(dir, 'src/three/index.ts')], { ...rules, mayImport: (name) => name === 'three' }),
  ];
}

function checkDemo({ dir, manifest }: Workspace): string[] {
  const [src, sim] = [join(dir, 'src'), join(dir, 'src', 'sim')];
  const drawsNothing = (name: string): boolean =>
    !/^node:|^three|\/three$|^phaser$|^@tickwork\/demo-kit$/.test(name);
  // A small demo has a src/sim.ts in place of the folder.
  const rules = existsSync(`${sim}.ts`)
    ? { files: [`${sim}.ts`], home: src }
    : { files: filesIn(sim, /\.ts$/), home: sim };
  return [
    ...check(rules.files, { home: rules.home, manifest, mayImport: drawsNothing, pure: true }),
    ...checkPortable(rules.files),
    ...check(filesIn(src, /\.ts$/), { home: src, manifest, mayImport: () => true, pure: false }),
  ];
}

report('Imports', [
  ...new Set([
    ...publicPackages().flatMap(checkPackage),
    ...publicPackages().flatMap(checkBundled),
    ...checkInternal(),
    ...checkPortable(OTHER_RULES.map((file) => join(root, file))),
    ...demos().flatMap(checkDemo),
  ]),
]);
