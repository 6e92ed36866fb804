import type { FileProblem } from '../content/file-error';
import type { Content } from './content';
import { parseContent } from './json/parse-content';
import { checkOptions, type FileInput, type ReadOptions } from './options';
import { Findings } from './problems';

/** A content file that has been read. */
export interface ContentFile {
  /** The content, with defaults for the sections that were left out. */
  content: Content;
  /** What was ignored or assumed. */
  warnings: FileProblem[];
}

/**
 * Reads and checks whole content from JSON, which may have comments, trailing commas and the rest of JSON5.
 *
 * @throws A {@link ScheduleFileError} with every error's line, column and cause. Broken syntax gives only the first.
 * @example
 * {@includeCode ../../examples/files-content.ts}
 */
export function readContentJson(input: FileInput, options: ReadOptions = {}): ContentFile {
  checkOptions(options);
  const findings = new Findings(options.file);
  const content = parseContent(input, options, findings) as Content;
  findings.finish();
  return { content, warnings: findings.warnings };
}
