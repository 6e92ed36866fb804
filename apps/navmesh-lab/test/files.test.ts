import { expect, test } from 'vitest';
import { runJob } from '../src/baking/run-job';
import { TUNING } from '../src/baking/tuning';
import { readModel } from '../src/files/read-model';
import { BAD_FILES, floorGlb, roomObj } from './samples';

const axes = { units: 'metres', up: 'Y' };
const read = (content, changes = {}) => readModel(new Blob([content]), { ...axes, ...changes });
const utf16 = (text) => Buffer.from(text, 'utf16le');

test.each(BAD_FILES)('%s is refused', async (_, content, message) => {
  const job = { source: { file: new Blob([content]), axes }, tuning: TUNING };
  await expect(runJob(job, () => {})).rejects.toThrow(message);
});

test('a huge file is refused unread', async () => {
  await expect(readModel({ size: 2 ** 31 }, axes)).rejects.toThrow('It has 2048 MB');
});

test.each([
  ['a BOM and CRLF', (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`],
  ['CR and tabs', (text) => text.replaceAll('\n', '\r').replaceAll(' ', '\t ')],
  ['UTF-16', (text) => utf16(`\ufeff${text}`)],
  ['big-endian UTF-16 with no BOM', (text) => utf16(text).swap16()],
  ['Latin-1 names', (text) => Buffer.from(`mtllib café.mtl\no entrée\n${text}`, 'latin1')],
  ['comments and continued lines', (text) => text.replace('f 1 2 3 4', 'f 1 2 \\\n3 4 # floor')],
  ['relative indices, normals and UVs', (text) => text.replace('f 1 2 3 4', 'f -12/1 -11//1 -10/1/1 -9')],
  ['vertex colours and exponents', (text) => text.replace('v -10 0 -10', 'v -1E+1 .0 -10. 1 0 0')],
])('an OBJ reads the same with %s', async (_, change) => {
  expect(await read(change(roomObj()))).toEqual(await read(roomObj()));
});

test('a concave face keeps its notch', async () => {
  const { positions, indices } = await read(
    'v 4 0 1\nv 1 0 1\nv 1 0 4\nv 0 0 4\nv 0 0 0\nv 4 0 0\nf 1 2 3 4 5 6',
  );
  let area = 0;
  for (let i = 0; i < indices.length; i += 3) {
    const [a, b, c] = [0, 1, 2].map((k) => positions.slice(indices[i + k] * 3));
    area += Math.abs((b[0] - a[0]) * (c[2] - a[2]) - (b[2] - a[2]) * (c[0] - a[0])) / 2;
  }
  expect(area).toBe(7);
});

test('units and the up axis are converted', async () => {
  const { positions } = await read('v 100 200 300\nf 1 1 1', { units: 'centimetres', up: 'Z' });
  expect([...positions]).toEqual([1, 3, -2]);
});

test("a GLB's transforms are applied, and its looks ignored", async () => {
  const { positions, indices } = await read(
    floorGlb({
      nodes: [
        { children: [1], translation: [0, 5, 0] },
        { mesh: 0, scale: [2, 1, 1] },
      ],
      meshes: [{ primitives: [{ attributes: { POSITION: 0, TEXCOORD_0: 9 }, material: 0 }] }],
      images: [{ bufferView: 0, mimeType: 'image/ktx2' }],
      extensionsRequired: ['KHR_texture_basisu'],
    }),
  );
  expect([indices.length, ...positions.slice(0, 3)]).toEqual([6, -20, 5, -10]);
});

test("a GLB's instances are all read", async () => {
  const extensions = { EXT_mesh_gpu_instancing: { attributes: { TRANSLATION: 0 } } };
  const { positions, indices } = await read(floorGlb({ nodes: [{ mesh: 0, extensions }] }));
  expect([indices.length, Math.max(...positions)]).toEqual([36, 20]);
});
