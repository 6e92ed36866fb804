import { deepStrictEqual } from 'node:assert';
import { readFileSync } from 'node:fs';
import { type Example, examplesOf } from '../../examples.ts';
import { entriesOf, publicPackages, type Workspace } from '../../workspace.ts';

/** TypeScript that uses the packages, and the lines that it must print. */
export interface Program {
  name: string;
  code: string;
  output: string[];
  needsPage?: boolean;
}

function programOf(owner: string, { name, path, output, needsPage }: Example): Program {
  return { name: `${owner}-${name}`, code: readFileSync(path, 'utf8'), output, needsPage };
}

/** The programs that draw with the `/three` entries, and so need a browser. */
export function drawingPrograms(): Program[] {
  return examplesOf(import.meta.dirname, 'fixtures').map((example) => programOf('drawing', example));
}

/** For each package, a program that imports every entry, and then its examples. */
export function programs(packages: Workspace[] = publicPackages()): Program[] {
  return packages.flatMap(({ id, dir }) => {
    const entries = entriesOf(dir).map(({ specifier }, i) => `export * as entry${i} from '${specifier}';\n`);
    const examples = examplesOf(dir)
      .map((example) => programOf(id, example))
      // Its types do not compile under NodeNext, so only the unit tests run these.
      .filter(({ code }) => !code.includes("from 'recast-navigation'"));
    if (examples.length === 0) throw new Error(`packages/${id} has no examples.`);
    return [{ name: `${id}.entries`, code: entries.join(''), output: [] }, ...examples];
  });
}

/** Throws unless `text`, which ends each line as `console.log` does, is what the program must print. */
export function expectOutput({ name, output }: Program, text: string): void {
  deepStrictEqual({ name, printed: text.split(/\r?\n/).slice(0, -1) }, { name, printed: output });
}
