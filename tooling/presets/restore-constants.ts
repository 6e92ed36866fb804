import { transformSync } from 'esbuild';
import type { Options } from 'tsup';

const DECLARATION = /^var ([\w$]+) = /gm;

function withConstants(code: string): string {
  // Each value keeps its column, so the source map still fits.
  const restore = (except: Set<string>): string =>
    code.replace(DECLARATION, (text, name: string) => (except.has(name) ? text : `const ${name}=`));
  const { warnings } = transformSync(restore(new Set()), { format: 'esm', logLimit: 0 });
  const assigned = warnings.flatMap(({ id, location }) =>
    id === 'assign-to-constant' && location
      ? Buffer.from(location.lineText).toString('utf8', location.column, location.column + location.length)
      : [],
  );
  return restore(new Set(assigned));
}

/**
 * A tsup plugin that turns the top-level `var`s that esbuild makes of constants back into `const`. V8 folds a constant into compiled
 * code, but loads and checks a `var` at each use.
 */
export const restoreConstants: NonNullable<Options['plugins']>[number] = {
  name: 'restore-constants',
  renderChunk: (code, { path }) => (path.endsWith('.js') ? { code: withConstants(code) } : undefined),
};
