// The binary wrapping of glTF: a 12-byte header, a chunk of JSON, and then a chunk of data.
const MAGIC = 0x46546c67;
const JSON_CHUNK = 0x4e4f534a;
const JSON_START = 20;

/** Whether the bytes start as a GLB file does. */
export function isGlb(bytes: Uint8Array): boolean {
  return String.fromCharCode(...bytes.subarray(0, 4)) === 'glTF';
}

/** Splits a GLB file into its parsed JSON and the chunks that follow. */
export function unpackGlb(bytes: Uint8Array): { json: unknown; rest: Uint8Array } {
  if (bytes.length < JSON_START) throw new Error('It is cut short within its header.');
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  const [version, length, jsonLength, kind] = [4, 8, 12, 16].map((at) => view.getUint32(at, true));
  if (version !== 2) throw new Error(`It is GLB version ${version}. Export it as glTF 2.0.`);
  if (length > bytes.length)
    throw new Error(`It is cut short: it has ${bytes.length} of its ${length} bytes.`);
  const end = JSON_START + jsonLength;
  if (kind !== JSON_CHUNK || end > length) throw new Error('It is damaged: it has no whole chunk of JSON.');
  try {
    const json = JSON.parse(new TextDecoder().decode(bytes.subarray(JSON_START, end)));
    return { json, rest: bytes.subarray(end, length) };
  } catch {
    throw new Error('It is damaged: its JSON cannot be read.');
  }
}

/** The reverse of {@link unpackGlb}. */
export function packGlb(json: unknown, rest: Uint8Array): ArrayBuffer {
  const text = new TextEncoder().encode(JSON.stringify(json));
  const jsonLength = Math.ceil(text.length / 4) * 4;
  const bytes = new Uint8Array(JSON_START + jsonLength + rest.length).fill(0x20);
  const view = new DataView(bytes.buffer);
  for (const [i, word] of [MAGIC, 2, bytes.length, jsonLength, JSON_CHUNK].entries())
    view.setUint32(i * 4, word, true);
  bytes.set(text, JSON_START);
  bytes.set(rest, JSON_START + jsonLength);
  return bytes.buffer;
}
