/** Decodes UTF-8 or UTF-16, with or without a byte order mark. Gives `undefined` for bytes that are not text. */
export function decodeText(bytes: Uint8Array): string | undefined {
  // Other encodings differ from UTF-8 only in names and comments, which the lab does not use.
  const text = new TextDecoder(encodingOf(bytes)).decode(bytes);
  return text.slice(0, 4096).includes('\0') ? undefined : text;
}

function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return 'utf-16be';
  return 'utf-8';
}
