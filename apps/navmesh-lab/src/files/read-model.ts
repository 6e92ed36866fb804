import type { Triangles } from '@tickwork/navmesh-movement';
import { decodeText } from './decode-text';
import { isGlb } from './glb-container';
import { checkTriangleCount, MOST_BYTES } from './limits';
import { readGlb } from './read-glb';
import { readObj } from './read-obj';
import { type Axes, METRES } from './units';

/**
 * Reads an OBJ or GLB file, which it tells apart by their content, into metres with Y up.
 *
 * @throws A message for the visitor, in which "it" is the file.
 */
export async function readModel(file: Blob, { units, up }: Axes): Promise<Triangles> {
  if (file.size === 0) throw new Error('It is empty.');
  if (file.size > MOST_BYTES)
    throw new Error(
      `It has ${Math.ceil(file.size / 2 ** 20)} MB, and the lab reads up to ${MOST_BYTES / 2 ** 20} MB.`,
    );
  const bytes = new Uint8Array(
    await file.arrayBuffer().catch(() => {
      throw new Error('It is a folder, or has changed since it was picked. Pick the file again.');
    }),
  );
  const { positions, indices } = isGlb(bytes) ? await readGlb(bytes) : readObj(textOf(bytes));
  if (indices.length === 0)
    throw new Error('It has no faces. It may be cut short, or hold only points and lines.');
  checkTriangleCount(indices.length / 3);
  const scaled = Float64Array.from(positions, (value) => value * METRES[units]);
  if (up === 'Z') for (let i = 1; i < scaled.length; i += 3) scaled.set([scaled[i + 1], -scaled[i]], i);
  return { positions: scaled, indices };
}

function textOf(bytes: Uint8Array): string {
  const text = decodeText(bytes);
  if (text === undefined) throw new Error('It is neither an OBJ nor a GLB file.');
  if (text.trimStart().startsWith('{'))
    throw new Error('It is JSON, not OBJ or GLB. If it is glTF, export it as binary (.glb).');
  return text;
}
