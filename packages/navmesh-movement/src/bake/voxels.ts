// The first half of Mikko Mononen's Recast method, through navcat: from triangles to the voxels that an agent can stand on.
import {
  BuildContext,
  buildCompactHeightfield,
  type CompactHeightfield,
  createHeightfield,
  DIR_OFFSETS,
  erodeWalkableArea,
  filterLedgeSpans,
  filterLowHangingWalkableObstacles,
  filterWalkableLowHeightSpans,
  getCon,
  type Heightfield,
  NOT_CONNECTED,
  NULL_AREA,
  rasterizeTriangles,
  setCon,
  WALKABLE_AREA,
} from 'navcat';
import { type Grid, voxelsIn } from './grid';
import type { Level } from './level';

const BATCH = 4096;

/** The voxels by which ground of this gradient rises from one column to the next. */
export function riseOf(grid: Grid, gradient: number): number {
  return voxelsIn(gradient * grid.cellSize, grid.cellHeight);
}

/** The span that an agent reaches from span `index`, in column `x` and row `z`, or -1. */
export function spanBeside(
  field: CompactHeightfield,
  index: number,
  x: number,
  z: number,
  side: number,
): number {
  const layer = getCon(field.spans[index], side);
  if (layer === NOT_CONNECTED) return -1;
  return field.cells[x + DIR_OFFSETS[side][0] + (z + DIR_OFFSETS[side][1]) * field.width].index + layer;
}

/** Turns a level into solid voxels. A walkable span's area is WALKABLE_AREA plus the rise of its slope. */
export function rasterize(level: Level, grid: Grid, progress: (share: number) => void): Heightfield {
  const walkable: number[] = [];
  const steep: number[] = [];
  level.gradients.forEach((gradient, triangle) => {
    (gradient <= grid.maxGradient ? walkable : steep).push(triangle);
  });
  if (walkable.length === 0) {
    throw new RangeError(
      'The level has no walkable face: all are steeper than maxSlope, or have no area. Is Y its up axis?',
    );
  }

  const { columns, rows, layers, cellSize, cellHeight } = grid;
  const field = createHeightfield(
    columns,
    rows,
    [0, 0, 0, columns * cellSize, layers * cellHeight, rows * cellSize],
    cellSize,
    cellHeight,
  );
  const local = level.positions.map((value, i) => value - grid.origin[i % 3]);
  // Steep faces go last, because a floor drawn later would make whatever stands on it walkable.
  const order = walkable.concat(steep);
  for (let start = 0; start < order.length; start += BATCH) {
    progress(start / order.length);
    const batch = order.slice(start, start + BATCH);
    const indices = new Uint32Array(batch.length * 3).map(
      (_, i) => level.indices[batch[(i / 3) | 0] * 3 + (i % 3)],
    );
    const areas = batch.map((triangle, i) =>
      start + i < walkable.length ? WALKABLE_AREA + riseOf(grid, level.gradients[triangle]) : NULL_AREA,
    );
    rasterizeTriangles(BuildContext.create(), field, local, indices, areas, Math.max(1, grid.step));
  }
  return field;
}

/** Parts neighbours that differ by more than a step, unless a slope explains it. Recast has one limit for both. */
function cutHighSteps(field: CompactHeightfield, step: number): void {
  const { cells, spans, areas, width } = field;
  cells.forEach(({ index, count }, column) => {
    for (let span = index; span < index + count; span++) {
      for (let side = 0; side < 4; side++) {
        const other = spanBeside(field, span, column % width, Math.floor(column / width), side);
        if (other < 0) continue;
        const allowed = Math.max(step, Math.max(areas[span], areas[other]) - WALKABLE_AREA);
        if (Math.abs(spans[span].y - spans[other].y) > allowed) setCon(spans[span], side, NOT_CONNECTED);
      }
    }
  });
  areas.fill(WALKABLE_AREA);
}

/** Keeps the voxels that have headroom and lie an agent's radius from walls and ledges. */
export function findStandingRoom(solid: Heightfield, grid: Grid): CompactHeightfield {
  const climb = Math.max(grid.step, riseOf(grid, grid.maxGradient));
  filterLowHangingWalkableObstacles(solid, grid.step);
  // This filter compares a voxel's two neighbours with each other, and on stairs they are two steps apart.
  filterLedgeSpans(solid, grid.headroom, 2 * climb);
  filterWalkableLowHeightSpans(solid, grid.headroom);
  const field = buildCompactHeightfield(BuildContext.create(), grid.headroom, climb, solid);
  cutHighSteps(field, grid.step);
  erodeWalkableArea(grid.radius, field);
  return field;
}
