import fc from 'fast-check';
import { expect, test } from 'vitest';
import { damaged, damagedText, isRefused } from '../../../tooling/damage';
import { packGlb, unpackGlb } from '../src/files/glb-container';
import { readModel } from '../src/files/read-model';
import { floorGlb, roomObj } from './samples';

const glb = floorGlb({
  nodes: [
    { children: [1], translation: [0, 5, 0], rotation: [0, 0, 0, 1] },
    { mesh: 0, scale: [2, 1, 1] },
  ],
});
const { json, rest } = unpackGlb(glb);

test.each([
  ['an OBJ with damaged text', damagedText(roomObj())],
  [
    'a GLB with damaged bytes',
    damagedText(glb.toString('latin1')).map((text) => Buffer.from(text, 'latin1')),
  ],
  ['a GLB with damaged JSON', damaged(json).map((each) => packGlb(each, rest))],
])('%s is refused clearly, or gives whole and finite triangles', async (_, files) => {
  const property = fc.asyncProperty(files, async (content) => {
    const read = await readModel(new Blob([content]), { units: 'metres', up: 'Y' }).catch((error) => {
      expect(
        isRefused(() => {
          throw error;
        }),
      ).toBe(true);
    });
    if (!read) return;
    const { positions, indices } = read;
    expect([...positions].every(Number.isFinite)).toBe(true);
    expect(indices.length % 3).toBe(0);
    expect([...indices].every((index) => positions[index * 3 + 2] !== undefined)).toBe(true);
  });
  await fc.assert(property, { numRuns: 500 });
});
