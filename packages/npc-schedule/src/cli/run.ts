import { readArguments } from './arguments';
import { check } from './check';
import { day } from './day';
import { HELP } from './help';
import { failure, type Outcome, UsageError } from './outcome';

/** Runs the command with the words after its name. */
export function run(args: string[]): Outcome {
  try {
    const parsed = readArguments(args);
    if (parsed.help) return { output: HELP[parsed.command ?? 'program'], errors: '', code: 0 };
    if (parsed.command === undefined) return { output: '', errors: HELP.program, code: 2 };
    return { check, day }[parsed.command](parsed);
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    return failure(
      [{ kind: 'usage', message: `${error.message} See npc-schedule --help.` }],
      args.includes('--json'),
    );
  }
}
