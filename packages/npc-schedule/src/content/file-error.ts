import type { Source } from './sources';

/** Something wrong, or doubtful, in a file. */
export interface FileProblem extends Source {
  /**
   * - `unreadable`: the file as a whole is too large, not text, not a schedule sheet or not JSON.
   * - `invalid`: a value has no meaning, or more than one.
   * - `unknown-name`: a name is not among those that are defined.
   * - `warning`: the file was read, but perhaps not as it was meant.
   */
  kind: 'unreadable' | 'invalid' | 'unknown-name' | 'warning';
  /** The cause and, where there is one, the fix. */
  message: string;
}

/** Such as `village.csv, line 3, column 2: `; empty without a source. */
export function prefixOf(source: Source | undefined): string {
  if (!source) return '';
  return `${source.file ? `${source.file}, ` : ''}line ${source.line}, column ${source.column}: `;
}

/** A message of at most so many lines, and the number of the rest. */
export function listSome(lines: string[], most: number): string {
  return lines.slice(0, most).join('\n') + (lines.length > most ? `\nAnd ${lines.length - most} more.` : '');
}

/** All that is wrong with a file. The readers throw it, and so does a world whose faulty content all came from them. */
export class ScheduleFileError extends RangeError {
  /** The errors; from a reader, in the order of the file. The message lists the first 100. */
  readonly problems: FileProblem[];

  /** Makes an error whose message lists `problems`. */
  constructor(problems: FileProblem[]) {
    super(
      listSome(
        problems.map((problem) => prefixOf(problem) + problem.message),
        100,
      ),
    );
    this.name = 'ScheduleFileError';
    this.problems = problems;
  }
}
