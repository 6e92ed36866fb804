import { type FileProblem, ScheduleFileError } from '../content/file-error';
import type { Source } from '../content/sources';

/** Gathers one file's errors and warnings. */
export class Findings {
  readonly errors: FileProblem[] = [];
  readonly warnings: FileProblem[] = [];
  readonly #file: string | undefined;

  constructor(file: string | undefined) {
    this.#file = file;
  }

  at(line: number, column: number): Source {
    return this.#file === undefined ? { line, column } : { file: this.#file, line, column };
  }

  error(source: Source, message: string, kind: FileProblem['kind'] = 'invalid'): void {
    this.errors.push({ kind, ...source, message });
  }

  warn(source: Source, message: string): void {
    this.warnings.push({ kind: 'warning', ...source, message });
  }

  /** The error for a file that cannot be read at all. */
  unreadable(message: string, source: Source = this.at(1, 1)): ScheduleFileError {
    return new ScheduleFileError([{ kind: 'unreadable', ...source, message }]);
  }

  /** Puts both lists in the order of the file, and throws if there are errors. */
  finish(): void {
    for (const list of [this.errors, this.warnings])
      list.sort((a, b) => a.line - b.line || a.column - b.column);
    if (this.errors.length > 0) throw new ScheduleFileError(this.errors);
  }
}

/** Why a value cannot be read. It is returned, not thrown, since a bad sheet may hold a great many. */
export class Refusal {
  readonly message: string;
  readonly kind: FileProblem['kind'];

  constructor(message: string, kind: FileProblem['kind'] = 'invalid') {
    this.message = message;
    this.kind = kind;
  }
}

/** Quotes a user's text for a message: short, on one line, and with control characters escaped. */
export function quote(text: string): string {
  return JSON.stringify(text.length > 60 ? `${text.slice(0, 60)}…` : text);
}
