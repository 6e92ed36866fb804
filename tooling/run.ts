import { join } from 'node:path';
import { spawn } from 'cross-spawn';
import { root } from './workspace.ts';

/** What `npm run` exports that would tie a nested npm to this checkout, or silence its errors. Windows may change the names' case. */
const TIED_TO_CHECKOUT = /^npm_(package|lifecycle|command|config_(local_prefix|workspace|loglevel))/i;

/**
 * Runs a command as a user would from a shell in `cwd`, and gives what it printed. Each argument arrives as it is, on Windows
 * too, where `npm` and its kin are batch files.
 *
 * @throws With all its output, if it fails.
 */
export function run(cwd: string, command: string, ...args: string[]): Promise<string> {
  const env = Object.entries(process.env).filter(([name]) => !TIED_TO_CHECKOUT.test(name));
  const child = spawn(command, args, {
    cwd,
    // Vite sets NODE_ENV in any process that calls it.
    env: { ...Object.fromEntries(env), NO_COLOR: '1', FORCE_COLOR: undefined, NODE_ENV: undefined },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  let [stdout, stderr] = ['', ''];
  child.stdout?.setEncoding('utf8').on('data', (text) => (stdout += text));
  child.stderr?.setEncoding('utf8').on('data', (text) => (stderr += text));
  return new Promise((resolve, reject) => {
    const fail = (output: string): void =>
      reject(new Error(`${command} ${args.join(' ')} failed in ${cwd}\n${output}`));
    child.on('error', (error) => fail(error.message));
    child.on('close', (status) => (status === 0 ? resolve(stdout) : fail(stdout + stderr)));
  });
}

/** The path of a command that is installed in the project in `dir`, for {@link run}. */
export function binary(name: string, dir = root): string {
  return join(dir, 'node_modules/.bin', name);
}
