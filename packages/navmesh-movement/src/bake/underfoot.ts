// Finds the level's triangles under each polygon. The voxels tell which floor a polygon lies on, and the triangles that
// made those voxels are its ground.
import { type CompactHeightfield, DIR_OFFSETS } from 'navcat';
import { type Corner, forEachColumn, topInColumn } from './cover';
import type { Grid } from './grid';
import type { Level } from './level';
import type { Outline } from './outline';
import { riseOf, spanBeside } from './voxels';

/** Faces steeper than this are walls, even where they are low enough to step over. */
const STEEPEST_GROUND = 1000;

/** The polygons over each span, as linked lists: there are millions of spans, and most have one polygon. */
interface Owners {
  readonly first: Int32Array;
  readonly next: number[];
  readonly polygon: number[];
}

/** Floods each polygon's columns from its corners. Regions alone would not do, as polygons cut across their borders. */
function findOwners(field: CompactHeightfield, outline: Outline): Owners {
  const { cells, spans, width, height } = field;
  const owners: Owners = { first: new Int32Array(field.spanCount).fill(-1), next: [], polygon: [] };
  const awaits = new Int32Array(cells.length).fill(-1);

  outline.polygons.forEach((vertices, polygon) => {
    const corners = vertices.map((vertex) => outline.vertices.slice(vertex * 3, vertex * 3 + 3));
    const queue: number[] = [];
    const claim = (span: number, column: number): void => {
      if (awaits[column] !== polygon) return;
      awaits[column] = -1;
      owners.next.push(owners.first[span]);
      owners.first[span] = owners.polygon.push(polygon) - 1;
      queue.push(span, column);
    };
    forEachColumn(corners, (x, z) => {
      if (x >= 0 && z >= 0 && x < width && z < height) awaits[x + z * width] = polygon;
    });
    for (const [x, y, z] of corners) {
      for (const back of [0, 1, width, width + 1]) {
        const column = x + z * width - back;
        const { index = 0, count = 0 } = cells[column] ?? {};
        for (let span = index; span < index + count; span++) {
          // A region that winds once round a spiral meets itself a storey higher.
          const isLevel = Math.abs(spans[span].y - y) <= 2 * field.walkableClimbVoxels + 2;
          if (isLevel && spans[span].region === outline.regions[polygon]) claim(span, column);
        }
      }
    }
    for (let head = 0; head < queue.length; head += 2) {
      const column = queue[head + 1];
      for (let side = 0; side < 4; side++) {
        const span = spanBeside(field, queue[head], column % width, Math.floor(column / width), side);
        if (span >= 0) claim(span, column + DIR_OFFSETS[side][0] + DIR_OFFSETS[side][1] * width);
      }
    }
  });
  return owners;
}

/** For each polygon, the level's triangles that it lies on. */
export function findUnderfoot(
  level: Level,
  grid: Grid,
  field: CompactHeightfield,
  outline: Outline,
): number[][] {
  const owners = findOwners(field, outline);
  const found = outline.polygons.map((): number[] => []);
  const voxel = [grid.cellSize, grid.cellHeight, grid.cellSize];
  // A column at the edge of a stair also shows the tread below.
  const reach = grid.step + riseOf(grid, grid.maxGradient) + 2;

  level.gradients.forEach((gradient, triangle) => {
    if (gradient > STEEPEST_GROUND) return;
    const corners = [0, 1, 2].map((corner): Corner => {
      const at = level.indices[triangle * 3 + corner] * 3;
      return voxel.map((size, axis) => (level.positions[at + axis] - grid.origin[axis]) / size);
    });
    const lowest = Math.min(corners[0][1], corners[1][1], corners[2][1]);
    const highest = Math.max(corners[0][1], corners[1][1], corners[2][1]);
    forEachColumn(corners, (x, z) => {
      const { index, count } = field.cells[x + z * field.width];
      for (let span = index; span < index + count; span++) {
        const floor = field.spans[span].y + 1e-3;
        if (lowest > floor || highest < floor - reach) continue;
        for (let entry = owners.first[span]; entry >= 0; entry = owners.next[entry]) {
          const triangles = found[owners.polygon[entry]];
          if (triangles.at(-1) === triangle) continue;
          const top = topInColumn(corners, x, z);
          if (top <= floor && top >= floor - reach) triangles.push(triangle);
        }
      }
    });
  });
  return found;
}
