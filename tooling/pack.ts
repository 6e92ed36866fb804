import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { run } from './run.ts';
import { publicPackages, root } from './workspace.ts';

/** Builds and packs every public package into `destination`, and returns the tarballs' paths. */
export function packAll(destination: string): string[] {
  mkdirSync(destination, { recursive: true });
  return publicPackages().map(({ id, dir }) => {
    console.error(`Packing ${id}`);
    const printed = run(dir, 'npm', 'pack', '--pack-destination', destination).trim().split('\n');
    return join(destination, printed[printed.length - 1]);
  });
}

if (process.argv[1] === fileURLToPath(import.meta.url))
  console.log(packAll(join(root, 'tarballs')).join('\n'));
