import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Options } from 'tsup';

const CHUNK_IMPORT = /^import \{\n([^}]+)\} from "(\.[^"]*chunk-\w+\.js)";$/gm;
const NUMBER_CONSTANT = /^const ([\w$]+)=(-?[\d.]+(?:e-?\d+)?);$/gm;
const IMPORTED_NAME = /^ {2}([\w$]+)(?: as ([\w$]+))?,?$/gm;

function withCopies(path: string): string {
  return readFileSync(path, 'utf8').replace(CHUNK_IMPORT, (_, names: string, chunk: string) => {
    const declarations = readFileSync(join(dirname(path), chunk), 'utf8').matchAll(NUMBER_CONSTANT);
    const numbers = new Map(Array.from(declarations, ([, name, value]) => [name, value]));
    let copies = '';
    // Each line keeps its number, so the source map still fits.
    const rest = names.replace(IMPORTED_NAME, (line, name: string, alias = name) => {
      if (!numbers.has(name)) return line;
      copies += ` const ${alias}=${numbers.get(name)};`;
      return '';
    });
    return `import {\n${rest}} from "${chunk}";${copies}`;
  });
}

/**
 * A tsup plugin that gives each file its own copy of the numbers that it imports from a shared chunk. V8 does not fold an imported
 * constant, and boxes the numbers that meet one, which is garbage in every step of a crowd. It reads what `restoreConstants` wrote.
 */
export const copyConstants: NonNullable<Options['plugins']>[number] = {
  name: 'copy-constants',
  buildEnd({ writtenFiles }) {
    for (const { name } of writtenFiles) if (name.endsWith('.js')) writeFileSync(name, withCopies(name));
  },
};
