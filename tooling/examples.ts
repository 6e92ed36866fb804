import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { filesIn } from './workspace.ts';

/** A runnable program in a package's examples/ folder. */
export interface Example {
  name: string;
  path: string;
  /** What it must print: its `// => text` comments, in order. */
  output: string[];
  /** Whether it runs only in a browser. */
  needsPage: boolean;
}

/** The examples of the package in `dir`, or the programs of that kind in another of its folders. */
export function examplesOf(dir: string, folder = 'examples'): Example[] {
  return filesIn(join(dir, folder), /\.ts$/).map((path) => ({
    name: basename(path, '.ts'),
    path,
    needsPage: readFileSync(path, 'utf8').includes('createDevtools('),
    output: [...readFileSync(path, 'utf8').matchAll(/\/\/ => ?(.*)/g)].map((match) => match[1]),
  }));
}
