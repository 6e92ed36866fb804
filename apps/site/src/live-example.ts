// The build's half of the examples that run in the page. The browser's half is in live/.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type BuildOptions, buildSync } from 'esbuild';
import { type Entry, entriesOf, publicPackages, root, SOURCE_CONDITION } from '../../../tooling/workspace.ts';
import { escapeHtml } from './html.ts';
import { guardLoops } from './live/guard-loops.ts';
import type { ExampleSetup } from './live/protocol.ts';

/** Modules that share one file, and so one copy of the code that they have in common. */
interface Library {
  file: string;
  entries: Pick<Entry, 'specifier' | 'source'>[];
}

const site = join(root, 'apps/site');
const BUNDLE = {
  bundle: true,
  target: 'es2022',
  conditions: [SOURCE_CONDITION],
  logLevel: 'error',
} satisfies BuildOptions;

/** The landing page's example. */
export const HERO: string = join(site, 'hero/chase.ts');

/** The level and drawing that the landing page's example imports. */
const YARD: Library = {
  file: 'yard.lib.js',
  entries: [{ specifier: './yard', source: join(site, 'hero/yard.ts') }],
};

/** The `/three` entries are left out, since three.js is not there. */
function packageLibraries(): Library[] {
  return publicPackages().map(({ id, dir }) => ({
    file: `${id}.lib.js`,
    entries: entriesOf(dir).filter(({ name }) => name !== 'three'),
  }));
}

function bundle(options: BuildOptions): string {
  return buildSync({ ...BUNDLE, minify: true, ...options, write: false }).outputFiles[0].text;
}

/** Whether the program in `path`, or what it uses of its imports, refers to the document. */
function needsPage(path: string): boolean {
  const mark = 'NEEDS_A_PAGE';
  const define = { document: mark, 'globalThis.document': mark };
  return bundle({ entryPoints: [path], format: 'esm', define }).includes(mark);
}

/** Writes the editor, the sandbox's script and every package into `out`. */
export function buildLiveScripts(out: string): void {
  mkdirSync(out, { recursive: true });
  const live = join(site, 'src/live');
  const entryPoints = [join(live, 'main.ts'), join(live, 'live.css')];
  buildSync({ ...BUNDLE, entryPoints, outdir: out, format: 'esm', splitting: true, minify: true });
  writeFileSync(join(out, 'runtime.js'), bundle({ entryPoints: [join(live, 'runtime.ts')] }));

  const external = publicPackages().map(({ manifest }) => manifest.name);
  for (const { file, entries } of [...packageLibraries(), YARD]) {
    const contents = entries
      .map(
        ({ specifier, source }) => `export * as ${JSON.stringify(specifier)} from ${JSON.stringify(source)};`,
      )
      .join('\n');
    // Errors and the devtools show the names of classes, so those are kept.
    const code = bundle({ stdin: { contents, resolveDir: site }, format: 'cjs', external, keepNames: true });
    // An example can ask a package for endless work, too.
    writeFileSync(join(out, file), guardLoops(code));
  }
}

/** What a page with an example needs in its head. `home` leads from the page to the site's folder. */
export function renderLiveHead(home: string): string {
  // A frame's own policy cannot keep it from going to another address. Its parent's can.
  return `<meta http-equiv="Content-Security-Policy" content="frame-src 'none'">
<link rel="stylesheet" href="${home}live/live.css"><script type="module" src="${home}live/main.js"></script>`;
}

/**
 * The program in `path`, as an editor with its result.
 *
 * @param listing The HTML that stands in for the editor until that has loaded.
 */
export function renderLiveExample(path: string, listing?: string): string {
  const libraries = [...packageLibraries(), ...(path === HERO ? [YARD] : [])];
  const setup: ExampleSetup = {
    source: readFileSync(path, 'utf8').replaceAll('\r\n', '\n').trimEnd(),
    inPage: needsPage(path),
    modules: Object.fromEntries(
      libraries.flatMap(({ file, entries }) => entries.map(({ specifier }) => [specifier, file])),
    ),
  };
  // Room is kept for what it prints, so that the page does not jump.
  const lines = setup.source.split('// =>').length - 1;
  return `<div class="live${setup.inPage ? ' in-page' : ''}" role="group" aria-label="Live example" style="--lines: ${lines}" data-example="${escapeHtml(JSON.stringify(setup))}">
<div class="live-bar"><span>Edit it: it runs as you type</span>
<button type="button" name="run" title="Ctrl+Enter">Run</button><button type="button" name="stop">Stop</button><button type="button" name="reset">Reset</button></div>
<div class="live-code">${listing ?? `<pre>${escapeHtml(setup.source)}</pre>`}</div>
<div class="live-result"><div class="live-stage"></div><div class="live-output" role="log" aria-label="Output"></div></div>
</div>`;
}
