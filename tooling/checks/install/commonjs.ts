import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { transformSync } from 'esbuild';
import { binary, run } from '../../run.ts';
import { expectOutput, type Program, programs } from './programs.ts';
import { type Project, write } from './project.ts';

/** What the project needs to run Jest as docs/installing.md says. They are not ours to install in every clone. */
export const COMMONJS_TOOLS = ['jest@30.5.2', '@babel/plugin-transform-modules-commonjs@7'];

/** CommonJS has no top-level await. */
const commonJsPrograms = (): Program[] =>
  programs().filter(({ code, needsPage }) => !needsPage && !/\bawait\b/.test(code));

/** Requires every program from TypeScript, in one process. */
export async function useUnderTsx(project: Project): Promise<void> {
  const all = commonJsPrograms();
  for (const { name, code } of all) write(project, `tsx/${name}.ts`, code);
  write(
    project,
    'tsx/main.ts',
    all.map(({ name }) => `require('./${name}.ts'); console.log('\\f');\n`).join(''),
  );
  const printed = (await run(project.dir, binary('tsx'), 'tsx/main.ts')).split(/\f\r?\n/);
  for (const [i, program] of all.entries()) expectOutput(program, printed[i]);
}

/** Makes a Jest test of every program. */
export async function useUnderJest(project: Project): Promise<void> {
  const tests = commonJsPrograms().map(({ name, code, output }) => {
    write(project, `jest/${name}.js`, transformSync(code, { loader: 'ts', format: 'cjs' }).code);
    return `test('${name}', () => {
      const log = jest.spyOn(console, 'log').mockReset().mockImplementation(() => {});
      require('./${name}.js');
      const printed = log.mock.calls.flatMap((call) => require('node:util').format(...call).split('\\n'));
      expect(printed).toEqual(${JSON.stringify(output)});
    });\n`;
  });
  write(project, 'jest/programs.test.js', tests.join(''));
  cpSync(new URL('fixtures/jest.config.cjs', import.meta.url), join(project.dir, 'jest.config.cjs'));
  await run(project.dir, binary('jest', project.dir), '--cacheDirectory=node_modules/.cache/jest');
}
