import { gzipSync } from 'node:zlib';
import { dataPart, defineSave } from '@tickwork/save-game';
import { downloadFile, readFile } from '@tickwork/save-game/browser';
import { afterEach, expect, test, vi } from 'vitest';

const text = '{"name":"Zoë"}';

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

test('an exported game comes back, gzipped', async () => {
  vi.stubGlobal('document', { createElement: () => ({ click() {} }) });
  const offered = vi.spyOn(URL, 'createObjectURL');
  const pickFile = async () => offered.mock.calls[0][0] as Blob;
  const game = { day: 5 };
  const saves = defineSave({
    name: 'market-day',
    version: 1,
    create: () => ({ day: 1 }),
    parts: (game) => ({ game: dataPart(game) }),
  });
  // #region files
  await downloadFile('market-day.json.gz', saves.save(game));
  const imported = saves.load(await readFile(await pickFile()));
  // #endregion files
  expect([imported, (await pickFile()).type]).toEqual([game, 'application/gzip']);
});

test('reads UTF-8 with a mark, and any other encoding through decode', async () => {
  expect(await readFile(new Blob([`\ufeff${text}`]))).toBe(text);
  const decode = (bytes) => new TextDecoder('utf-16le').decode(bytes);
  expect(await readFile(new Blob([Buffer.from(text, 'utf16le')]), { decode })).toBe(text);
});

test.each([
  ['too large', ' '.repeat(2000), 'too-large'],
  ['too large once unpacked', gzipSync(' '.repeat(200_000)), 'too-large'],
  ['packed and cut short', gzipSync(text).subarray(0, 20), 'damaged'],
])('refuses a file that is %s', async (_, content, reason) => {
  await expect(readFile(new Blob([content]), { maxSize: 1000 })).rejects.toMatchObject({ reason });
});
