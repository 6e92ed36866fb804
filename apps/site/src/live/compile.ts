import { transform } from 'sucrase';
import type { ExampleSetup, Job } from './protocol.ts';

const REQUIRE = /\brequire\(['"]([^'"]+)['"]\)/g;
const fetched = new Map<string, string>();

/** The text of a file in the site's `live/` folder, where this script is too. */
export async function fetchText(file: string): Promise<string> {
  let text = fetched.get(file);
  if (text === undefined) {
    const response = await fetch(new URL(file, import.meta.url));
    if (!response.ok) throw new Error(`${file} could not be loaded: ${response.status}.`);
    text = await response.text();
    fetched.set(file, text);
  }
  return text;
}

/**
 * Turns the reader's TypeScript into a job, with the packages that it imports. Types are dropped, not checked.
 *
 * @throws A `SyntaxError` with the line and column, or an error if a package cannot be fetched.
 */
export async function compile({ source, inPage, modules }: ExampleSetup): Promise<Job> {
  let { code } = transform(source, { transforms: ['typescript', 'imports'], disableESTransforms: true });
  if (inPage) code = (await import('./guard-loops.ts')).guardLoops(code);

  const libraries: Job['libraries'] = {};
  async function addImportsOf(script: string): Promise<void> {
    await Promise.all(
      [...script.matchAll(REQUIRE)].map(async ([, specifier]) => {
        const file = modules[specifier];
        if (!Object.hasOwn(modules, specifier) || file in libraries) return;
        libraries[file] = '';
        libraries[file] = await fetchText(file);
        await addImportsOf(libraries[file]);
      }),
    );
  }
  await addImportsOf(code);
  return { code, inPage, modules, libraries };
}
