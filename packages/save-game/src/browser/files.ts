import { checkFunction, checkOptions, mustBe, refuse } from '@tickwork/internal';
import { SaveError } from '../save-error';
import { toText } from './to-text';

/** Options of {@link readFile}. */
export interface ReadFileOptions {
  /** The most bytes to accept, before and after unpacking. Default 100,000,000. */
  maxSize?: number;
  /** Turns the bytes into text. By default they are UTF-8, with or without a byte order mark. */
  decode?(bytes: Uint8Array): string;
}

/** The first two bytes of a gzip file (RFC 1952). */
const GZIP_MARK = [0x1f, 0x8b];
/** Some browsers read a download's address only after asking where to save. */
const ADDRESS_LIFE_MS = 60_000;

const tooLarge = (maxSize: number): SaveError =>
  new SaveError('too-large', `The file is too large: the limit is ${maxSize} bytes.`);

/** It stops at the limit, since a small file can unpack to any size. */
async function unpack(file: Blob, maxSize: number): Promise<Blob> {
  const reader = file.stream().pipeThrough(new DecompressionStream('gzip')).getReader();
  const chunks: BlobPart[] = [];
  for (let size = 0; size <= maxSize; ) {
    const { done, value } = await reader.read().catch((cause) => {
      throw new SaveError('damaged', 'The file is damaged or cut short.', [], cause);
    });
    if (done) return new Blob(chunks);
    chunks.push(value);
    size += value.length;
  }
  reader.cancel().catch(() => {});
  throw tooLarge(maxSize);
}

/**
 * The text of a picked or dropped file, unpacked if it is gzipped, for a save definition's `load` or for `createReplay` to check.
 *
 * @throws A `SaveError` if the file is too large, or does not unpack.
 */
export async function readFile(file: Blob, options: ReadFileOptions = {}): Promise<string> {
  const { maxSize = 100e6, decode = (bytes: Uint8Array) => new TextDecoder().decode(bytes) } =
    checkOptions(options);
  if (typeof file?.arrayBuffer !== 'function') throw mustBe('The file', 'a File or a Blob', file);
  if (!(typeof maxSize === 'number' && maxSize > 0)) refuse('maxSize', 'a number above 0', maxSize);
  checkFunction('decode', decode);
  if (file.size > maxSize) throw tooLarge(maxSize);
  const start = new Uint8Array(await file.slice(0, GZIP_MARK.length).arrayBuffer());
  const plain = GZIP_MARK.every((byte, i) => start[i] === byte) ? await unpack(file, maxSize) : file;
  return decode(new Uint8Array(await plain.arrayBuffer()));
}

/** Offers JSON-safe data, or JSON text, to the player as a file. It is gzipped if the name ends in `.gz`. */
export async function downloadFile(name: string, data: unknown): Promise<void> {
  if (typeof name !== 'string' || name === '') throw mustBe('name', "the file's name", name);
  let file = new Blob([toText(data)], { type: 'application/json' });
  if (name.endsWith('.gz')) {
    const packed = file.stream().pipeThrough(new CompressionStream('gzip'));
    file = await new Response(packed, { headers: { 'content-type': 'application/gzip' } }).blob();
  }
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), ADDRESS_LIFE_MS);
}
