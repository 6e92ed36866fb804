import { type FileInput, MAX_SIZE, type ReadOptions } from './options';
import type { Findings } from './problems';

// Pages, workers and Node all have it, but only their own type libraries declare it.
declare const TextDecoder: new (label: string) => { decode(bytes: Uint8Array): string };

const LOST = '\ufffd';
const NOT_TEXT: [start: string, what: string][] = [
  ['PK\x03\x04', 'a workbook (.xlsx, .ods or .numbers) or a zip archive'],
  ['\xd0\xcf\x11\xe0', 'an Excel workbook (.xls)'],
  ['%PDF-', 'a PDF'],
  ['{\\rtf', 'rich text'],
  ['\xff\xfe\0\0', 'UTF-32'],
  ['\0\0\xfe\xff', 'UTF-32'],
];
// Bytes 0x80 to 0x9f. Some versions of Node decode this code page as Latin-1, which differs there.
const WINDOWS_1252 = '€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ';

/** A file as composed Unicode with `\n` line ends. What is not content is blanked, so lines keep their numbers. */
export function toText(input: FileInput, options: ReadOptions, findings: Findings): string {
  const data = typeof input === 'string' ? input : toBytes(input);
  const { maxSize = MAX_SIZE } = options;
  if (data.length > maxSize) throw findings.unreadable(tooLarge(data.length, maxSize));

  const text = (typeof data === 'string' ? data : decode(data, options.encoding, findings))
    .replace(/^\ufeff+/, '')
    .replace(/\r\r\n|\r\n?/g, '\n')
    .replace(/^```[\w-]* *$/gm, '')
    .normalize('NFC');
  const lost = text.indexOf(LOST);
  if (lost >= 0) {
    const fix =
      typeof data === 'string'
        ? 'The text was decoded with the wrong encoding: pass the bytes of the file instead.'
        : 'Save the file as UTF-8, or name its encoding in the options.';
    const lines = text.slice(0, lost).split('\n');
    const source = findings.at(lines.length, lines[lines.length - 1].length + 1);
    throw findings.unreadable(`A character cannot be decoded. ${fix}`, source);
  }
  if (text.trim() === '') throw findings.unreadable('The file is empty.');
  // DOS programs end a file with Ctrl-Z.
  return text.endsWith('\x1a') ? text.slice(0, -1) : text;
}

/** The cause for refusing a file of `size`. */
export function tooLarge(size: number, maxSize: number): string {
  return `The file is too large: its size is ${size}, and the limit is ${maxSize}. Split it, or raise the limit.`;
}

function toBytes(input: unknown): Uint8Array {
  if (ArrayBuffer.isView(input)) return new Uint8Array(input.buffer, input.byteOffset, input.byteLength);
  const type = Object.prototype.toString.call(input).slice(8, -1);
  if (type === 'ArrayBuffer') return new Uint8Array(input as ArrayBuffer);
  throw new TypeError(
    `Expected the text or bytes of a file, but got ${type}. For a File or a Response, pass \`await it.arrayBuffer()\`.`,
  );
}

function decode(bytes: Uint8Array, encoding: string | undefined, findings: Findings): string {
  const start = String.fromCharCode(...bytes.subarray(0, 8));
  const foreign = NOT_TEXT.find(([signature]) => start.startsWith(signature));
  if (foreign)
    throw findings.unreadable(`The file is ${foreign[1]}. Save it as plain text, such as "CSV UTF-8".`);

  const label = markedEncoding(start) ?? encoding ?? unmarkedUtf16(bytes);
  if (label !== undefined)
    return /^(windows-|cp)1252$/i.test(label) ? fromWindows1252(bytes) : decodeAs(label, bytes);

  const utf8 = decodeAs('utf-8', bytes);
  if (!utf8.includes(LOST)) return utf8;
  const western = fromWindows1252(bytes);
  // Western words seldom have four accents in a row; other scripts, and UTF-8 mixed in, leave these traces.
  if (/[\xc0-\xff]{4}|[\x80-\uffff]{6}|[ÂÃ][\xa0-\xbf]|â€|ï¿½/.test(western)) return utf8;
  const index = western.search(/[\x80-\uffff]/);
  findings.warn(
    findings.at(western.slice(0, index).split(/\r\n?|\n/).length, 1),
    `The file is not UTF-8, so it was read as Windows-1252. If "${western[index]}" is wrong on this line, save it as UTF-8.`,
  );
  return western;
}

function decodeAs(label: string, bytes: Uint8Array): string {
  try {
    return new TextDecoder(label).decode(bytes);
  } catch (cause) {
    throw new RangeError(`The encoding "${label}" is not known here. Use a label such as "shift_jis".`, {
      cause,
    });
  }
}

function markedEncoding(start: string): string | undefined {
  if (start.startsWith('\xef\xbb\xbf')) return 'utf-8';
  if (start.startsWith('\xff\xfe')) return 'utf-16le';
  return start.startsWith('\xfe\xff') ? 'utf-16be' : undefined;
}

/** Headers, digits and separators are ASCII, so in UTF-16 many bytes on one side of each pair are zero. */
function unmarkedUtf16(bytes: Uint8Array): string | undefined {
  const sample = bytes.subarray(0, 2048);
  const zeros = [0, 0];
  for (const [i, byte] of sample.entries()) if (byte === 0) zeros[i % 2]++;
  if (Math.abs(zeros[0] - zeros[1]) <= sample.length / 8) return undefined;
  return zeros[1] > zeros[0] ? 'utf-16le' : 'utf-16be';
}

function fromWindows1252(bytes: Uint8Array): string {
  let text = '';
  for (let i = 0; i < bytes.length; i += 8192) text += String.fromCharCode(...bytes.subarray(i, i + 8192));
  return text.replace(/[\x80-\x9f]/g, (character) => WINDOWS_1252[character.charCodeAt(0) - 0x80]);
}
