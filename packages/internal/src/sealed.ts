// Saves and recordings are files of one kind: plain data with a format, a version, the game's name and a checksum.
import { checksumOf } from './checksum';
import { findFlaw, isPlainObject, MOST_CHARACTERS, showFlaw } from './json';
import { showContents } from './show';

/** Why a file is refused. */
export type Refusal = 'foreign' | 'newer' | 'damaged' | 'too-large';

/** One kind of file. */
export interface FileKind {
  /** What messages call it. */
  readonly noun: string;
  readonly format: string;
  /** The newest that can be read. */
  readonly version: number;
  fail(reason: Refusal, message: string, cause?: unknown): never;
}

/** A file with its checksum, which comes last. */
export function seal<T extends object>(file: T): T & { checksum: string } {
  return { ...file, checksum: checksumOf(file) };
}

/** Plain data within the limits, from that or from its JSON text. */
export function readData({ noun, fail }: FileKind, given: unknown): unknown {
  let data = given;
  if (typeof given === 'string') {
    if (given.length > MOST_CHARACTERS)
      fail('too-large', `The ${noun} is too large: the limit is ${MOST_CHARACTERS} characters.`);
    const text = given.trim();
    if (!text.startsWith('{'))
      fail('foreign', text ? `This is not a ${noun}: it is not a JSON object.` : `The ${noun} is empty.`);
    try {
      data = JSON.parse(text);
    } catch (cause) {
      fail('damaged', `The ${noun} is damaged or cut short. ${(cause as Error).message}.`, cause);
    }
  }
  if (!isPlainObject(data)) fail('foreign', `This is not a ${noun}: it is ${showContents(data, 1)}.`);
  const flaw = findFlaw(data);
  if (flaw) fail(flaw.isTooLarge ? 'too-large' : 'damaged', showFlaw(`The ${noun}`, flaw));
  return data;
}

/**
 * Checks what {@link readData} gave, and returns its fields.
 *
 * @param game - The name that it must carry, if any.
 */
export function unseal(
  { noun, format, version, fail }: FileKind,
  data: unknown,
  game: string | undefined,
  ignoreChecksum: boolean,
): Record<string, unknown> {
  const { checksum, ...file } = data as Record<string, unknown>;
  if (file.format !== format)
    fail(
      'foreign',
      `This is not a ${noun}: its format is ${showContents(file.format)}, and not "${format}".`,
    );
  if (Number.isInteger(file.version) && (file.version as number) > version)
    fail(
      'newer',
      `The ${noun}'s format is version ${file.version}, which needs a newer release. This one reads up to ${version}.`,
    );
  if (!Number.isInteger(file.version) || (file.version as number) < 1)
    fail('damaged', `The ${noun} is damaged: its version is ${showContents(file.version)}.`);
  if (game !== undefined && file.game !== game)
    fail('foreign', `This is a ${noun} of the game ${showContents(file.game)}, and not of "${game}".`);
  if (!ignoreChecksum && checksum !== checksumOf(file))
    fail(
      'damaged',
      `The ${noun} is damaged or has been edited: its checksum does not match. To load it all the same, give ignoreChecksum.`,
    );
  return file;
}
