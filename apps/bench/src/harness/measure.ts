import { fork } from 'node:child_process';
import type { Commands } from './child';
import type { Case, Contender, Measurement, Suite } from './types';

const ROUNDS = 9;
/** Work that takes over a second evens its own noise out, and gets fewer rounds. */
const LONG_NS = 1e9;
const LONG_ROUNDS = 3;

interface Child {
  ask<Command extends keyof Commands>(command: Command): Promise<Awaited<ReturnType<Commands[Command]>>>;
  stop(): void;
}

interface Entry extends Pick<Contender, 'name' | 'role'> {
  child: Child;
  times: number[];
  sums: number[];
}

async function startChild(args: string[]): Promise<Child> {
  const child = fork(new URL('child.js', import.meta.url), args, {
    execArgv: ['--expose-gc'],
    env: { ...process.env, NODE_ENV: 'production' },
  });
  const answer = <T>(): Promise<T> =>
    new Promise((resolve, reject) => {
      child.removeAllListeners('exit').once('exit', () => reject(new Error(`${args.join(' / ')} failed.`)));
      child.once('message', (message) => resolve(message as T));
    });
  await answer();
  return {
    ask(command) {
      child.send(command);
      return answer();
    },
    stop: () => child.connected && child.disconnect(),
  };
}

/** Throws unless every contender did the same work as the first, in the runs that both made. */
export function compareChecksums(
  { title, tolerance = 0 }: Pick<Case, 'title' | 'tolerance'>,
  all: [name: string, sums: number[]][],
): void {
  const [firstName, expected] = all[0];
  for (const [name, sums] of all) {
    if (
      !sums
        .slice(0, expected.length)
        .every(
          (sum, i) =>
            typeof sum === 'number' && Math.abs(sum - expected[i]) <= Math.abs(expected[i]) * tolerance,
        )
    ) {
      throw new Error(
        `${title}: the checksums of ${name} are ${sums}, but those of ${firstName} are ${expected}.`,
      );
    }
  }
}

/** Runs a case's replays, of which the checksums were the first. */
async function replay(
  { title, operations }: Case,
  replays: number,
  entries: Entry[],
  progress: (text: string) => void,
): Promise<Measurement[]> {
  for (let done = 1; done < replays; done++) {
    progress(`replay ${done + 1} of ${replays}`);
    // The least time of a lap means nothing unless every replay does the same in it.
    for (const { name, child, sums } of entries) {
      compareChecksums({ title }, [
        [name, sums],
        ['its replay', await child.ask('replay')],
      ]);
    }
  }
  const measurements: Measurement[] = [];
  for (const { name, role, child } of entries) {
    const laps = await child.ask('laps');
    const times = [laps.reduce((sum, lap) => sum + lap) / operations];
    measurements.push({ name, role, times, laps, garbage: 0, figures: await child.ask('figures') });
  }
  return measurements;
}

/**
 * Measures a case, with each contender in its own process and only one running at a time.
 *
 * @param verifyOnly - Compares the checksums and measures nothing.
 */
export async function measure(
  suite: Suite,
  work: Case,
  verifyOnly: boolean,
  progress: (text: string) => void,
): Promise<Measurement[]> {
  const entries: Entry[] = [];
  try {
    for (const { name, role } of work.contenders) {
      progress(`starting ${name}`);
      const child = await startChild([suite.name, work.title, name]);
      entries.push({
        name,
        role,
        child,
        times: [],
        sums: await child.ask(work.replays ? 'replay' : 'checksums'),
      });
      if (!verifyOnly && !work.replays) await child.ask('warmUp');
    }
    compareChecksums(
      work,
      entries.map(({ name, sums }) => [name, sums]),
    );
    if (verifyOnly) return [];
    if (work.replays) return await replay(work, work.replays, entries, progress);

    const { rounds = ROUNDS, operations } = work;
    for (let round = 0; round < rounds; round++) {
      progress(`round ${round + 1} of ${rounds}`);
      // Each round starts with the next contender, so that none always follows the same one.
      for (let turn = 0; turn < entries.length; turn++) {
        const { child, times } = entries[(round + turn) % entries.length];
        if (!work.rounds && round >= LONG_ROUNDS && Math.min(...times) * operations > LONG_NS) continue;
        times.push(await child.ask('round'));
      }
    }
    const measurements: Measurement[] = [];
    for (const { name, role, times, child } of entries) {
      measurements.push({
        name,
        role,
        times,
        garbage: suite.showGarbage ? await child.ask('garbage') : 0,
        figures: await child.ask('figures'),
      });
    }
    return measurements;
  } finally {
    for (const { child } of entries) child.stop();
  }
}
