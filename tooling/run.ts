import { spawnSync } from 'node:child_process';

/**
 * Runs a command as a user would from a shell in `cwd`, and returns what it printed.
 *
 * @throws With all its output, if it fails.
 */
export function run(cwd: string, command: string, ...args: string[]): string {
  // What `npm run` exports would tie a nested npm to this checkout.
  const env = Object.entries(process.env).filter(
    ([name]) => !/^npm_(package|lifecycle|command|config_(local_prefix|workspace))/.test(name),
  );
  const { status, stdout, stderr, error } = spawnSync(command, args, {
    cwd,
    encoding: 'utf8',
    env: { ...Object.fromEntries(env), NO_COLOR: '1', FORCE_COLOR: undefined },
    maxBuffer: 1 << 28,
    shell: process.platform === 'win32',
  });
  if (status !== 0)
    throw new Error(`${command} ${args.join(' ')} failed in ${cwd}\n${error ?? ''}${stdout}${stderr}`);
  return stdout;
}
