import type { Triangles } from '@tickwork/navmesh-movement';
import { bakeNavMesh } from '@tickwork/navmesh-movement/bake';
import { Box3, MathUtils, Vector3 } from 'three';
import { readModel } from '../files/read-model';
import type { Baked, Job } from './job';
import { SLIDERS, type Tuning } from './tuning';

/** The most columns of voxels, which keeps a bake within a phone's memory and a visitor's patience. */
const MOST_CELLS = 2_500_000;

/** Reads a job's file, if it has one, and bakes it. */
export async function runJob(
  { source, marks, tuning }: Job,
  onProgress: (fraction: number) => void,
): Promise<Baked> {
  const triangles = 'file' in source ? await readModel(source.file, source.axes) : source;
  checkSize(triangles, tuning);
  const start = performance.now();
  const maxSlope = MathUtils.degToRad(tuning.maxSlope);
  const mesh = bakeNavMesh(triangles, { ...tuning, ...marks, maxSlope, onProgress });
  return { triangles, mesh: mesh.save(), milliseconds: performance.now() - start };
}

function checkSize({ positions, indices }: Triangles, { cellSize }: Tuning): void {
  const [bounds, point] = [new Box3(), new Vector3()];
  for (let i = 0; i < indices.length; i++) bounds.expandByPoint(point.fromArray(positions, indices[i] * 3));
  const { x, z } = bounds.getSize(point);
  const needed = Math.sqrt((x * z) / MOST_CELLS);
  if (needed <= cellSize) return;
  const { max, step } = SLIDERS.cellSize;
  const [width, depth] = [x, z].map((metres) => Math.round(metres).toLocaleString('en'));
  const coarser =
    needed <= max
      ? ` Otherwise, raise the cell size to ${(Math.ceil(needed / step) * step).toFixed(2)} m and open it again.`
      : '';
  throw new Error(
    `It is ${width} by ${depth} m, too large for cells of ${cellSize} m. If it is in centimetres or another unit, set "File units" in the inspector.${coarser}`,
  );
}
