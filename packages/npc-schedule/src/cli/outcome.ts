import type { FileProblem } from '../content/file-error';
import type { LintProblem } from '../lint/problem';

/** What a run prints, and how it ends. */
export interface Outcome {
  output: string;
  errors: string;
  code: 0 | 1 | 2;
}

/** Anything that the command reports. */
export type Problem = Omit<LintProblem, 'kind'> & {
  kind: LintProblem['kind'] | FileProblem['kind'] | 'usage';
};

/** A mistake on the command line. */
export class UsageError extends Error {}

/** Whether a problem is only for information. */
export function isWarning({ kind }: Problem): boolean {
  return kind === 'warning' || kind === 'incomplete';
}

/** The exit code that these problems call for. */
export function codeFor(problems: Problem[]): Outcome['code'] {
  if (problems.some(({ kind }) => kind === 'unreadable' || kind === 'usage')) return 2;
  return problems.every(isWarning) ? 0 : 1;
}

/** One problem, in the form that editors turn into a link. */
export function problemLine({ file, line, column, kind, message }: Problem): string {
  const where = [file, line, column].filter((part) => part !== undefined).join(':');
  return printable(`${where ? `${where}: ` : ''}${kind}: ${message}`);
}

/** Names come from files, and must not drive the terminal. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, '?');
}

/** The JSON form of a result: always with `problems` and `warnings`. */
export function toJson(problems: Problem[], rest: object = {}): string {
  return JSON.stringify(
    { ...rest, problems: problems.filter((each) => !isWarning(each)), warnings: problems.filter(isWarning) },
    null,
    2,
  );
}

/** The outcome of a run that could not do its job. */
export function failure(problems: Problem[], json: boolean): Outcome {
  const code = codeFor(problems);
  return json
    ? { output: toJson(problems), errors: '', code }
    : { output: '', errors: problems.map(problemLine).join('\n'), code };
}
