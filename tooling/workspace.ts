import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The checkout's folder. */
export const root: string = fileURLToPath(new URL('..', import.meta.url));

/** The export condition under which workspace packages resolve to their TypeScript source. */
export const SOURCE_CONDITION = '@tickwork/source';

/** The fields of a package.json that the tooling reads. */
export interface Manifest {
  name: string;
  version: string;
  description: string;
  license?: string;
  type?: string;
  private?: boolean;
  exports?: Record<string, string | Record<string, string>>;
  bin?: Record<string, string>;
  dependencies?: Record<string, string>;
  peerDependencies?: Record<string, string>;
  devDependencies?: Record<string, string>;
  /** Marks an app as a demo, and gives its card on the site. */
  demo?: { title: string; order: number };
}

/** A folder under packages/ or apps/. */
export interface Workspace {
  /** The folder's name, such as `event-bus`. */
  id: string;
  dir: string;
  manifest: Manifest;
}

/** An importable entry of a package. */
export interface Entry {
  /** What users import, such as `@tickwork/object-pool/three`. */
  specifier: string;
  /** The built file's name without its extension: `index`, `three`. */
  name: string;
  source: string;
}

/** Reads the package.json in `dir`. */
export function readManifest(dir: string): Manifest {
  // Windows PowerShell writes a byte order mark, which npm accepts.
  return JSON.parse(readFileSync(join(dir, 'package.json'), 'utf8').replace(/^\uFEFF/, ''));
}

/** Every workspace under `group`, by name. */
export function workspaces(group: 'packages' | 'apps', checkout = root): Workspace[] {
  return readdirSync(join(checkout, group))
    .sort()
    .map((id) => ({ id, dir: join(checkout, group, id) }))
    .filter(({ dir }) => existsSync(join(dir, 'package.json')))
    .map(({ id, dir }) => ({ id, dir, manifest: readManifest(dir) }));
}

/** The packages that users install. */
export function publicPackages(checkout = root): Workspace[] {
  return workspaces('packages', checkout).filter(({ manifest }) => !manifest.private);
}

/** The demo games, in the order of the gallery. */
export function demos(): Workspace[] {
  const order = ({ manifest }: Workspace): number => manifest.demo?.order ?? 0;
  return workspaces('apps')
    .filter(({ manifest }) => manifest.demo)
    .sort((a, b) => order(a) - order(b));
}

/** The entries that the package in `dir` declares in `exports`. */
export function entriesOf(dir: string): Entry[] {
  const { name, exports = {} } = readManifest(dir);
  return Object.entries(exports).flatMap(([subpath, target]) =>
    typeof target === 'string'
      ? []
      : {
          specifier: name + subpath.slice(1),
          name: subpath.slice(2) || 'index',
          source: join(dir, target[SOURCE_CONDITION]),
        },
  );
}

/**
 * The code behind the command of the package in `dir`, if it has one. It is built like an entry, but has no types and
 * cannot be imported.
 */
export function commandsOf(dir: string): Entry[] {
  const { name, bin } = readManifest(dir);
  return bin ? [{ specifier: `${name}/cli`, name: 'cli', source: join(dir, 'src/cli/main.ts') }] : [];
}

/** The files under `dir`, at any depth, whose names match; none if `dir` is missing. */
export function filesIn(dir: string, pattern: RegExp): string[] {
  if (!existsSync(dir)) return [];
  return readdirSync(dir, { recursive: true, encoding: 'utf8' })
    .filter((file) => pattern.test(file))
    .sort()
    .map((file) => join(dir, file));
}
