import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { tooLarge } from '../files/decode';
import type { Problem } from './outcome';

const CAUSES = new Map([
  ['ENOENT', 'There is no such file.'],
  ['EISDIR', 'This is a folder. Name the files in it.'],
  ['EACCES', 'There is no permission to read it.'],
]);

/** A file's bytes, or why there are none. A pipe has no size, so it is read only until it passes the limit. */
export function readBytes(file: string, maxSize: number): Uint8Array | Problem {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(file, 'r');
    const { size } = fstatSync(descriptor);
    if (size > maxSize) return { kind: 'unreadable', file, message: tooLarge(size, maxSize) };
    const chunks: Uint8Array[] = [];
    for (let total = 0, count = 1; count > 0 && total <= maxSize; total += count) {
      const chunk = new Uint8Array(65_536);
      count = readSync(descriptor, chunk);
      chunks.push(chunk.subarray(0, count));
    }
    return Buffer.concat(chunks);
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    return { kind: 'unreadable', file, message: CAUSES.get(code) ?? message };
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}
