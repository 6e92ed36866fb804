// Calls between the benchmark and its two processes.
import { fork } from 'node:child_process';

type Commands = Record<string, (value: number) => unknown>;

/** Answers the parent's calls, and ends with it. */
export function answer(commands: Commands): void {
  process.on('message', async ([name, value]: [string, number]) =>
    process.send?.([await commands[name](value)]),
  );
  process.on('disconnect', () => process.exit());
  process.send?.([]);
}

/** A process that is ready for calls. */
export interface Helper<Own extends Commands> {
  ask<Name extends keyof Own>(name: Name, value?: number): Promise<Awaited<ReturnType<Own[Name]>>>;
  stop(): void;
}

/** Starts a built file that calls {@link answer}. */
export async function start<Own extends Commands>(file: string, arg: string): Promise<Helper<Own>> {
  const child = fork(new URL(file, import.meta.url), [arg], { execArgv: ['--expose-gc'] });
  const reply = <T>(): Promise<T> =>
    new Promise((resolve, reject) => {
      child.removeAllListeners('exit').once('exit', () => reject(new Error(`${file} failed.`)));
      child.once('message', ([value]: [T]) => resolve(value));
    });
  await reply();
  return {
    ask(name, value) {
      child.send([name, value]);
      return reply();
    },
    stop: () => void child.removeAllListeners('exit').kill(),
  };
}
