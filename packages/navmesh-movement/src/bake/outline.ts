// The second half of the Recast method: from standing room to convex polygons.
import {
  BuildContext,
  BuildContextLogType,
  buildContours,
  buildDistanceField,
  buildPolyMesh,
  buildRegions,
  buildRegionsMonotone,
  type CompactHeightfield,
  ContourBuildFlags,
  MESH_NULL_IDX,
} from 'navcat';
import { splitLongRegions } from './split-regions';

/** Convex polygons in voxel coordinates. */
export interface Outline {
  /** Flat x, y, z. */
  readonly vertices: number[];
  readonly polygons: number[][];
  /** By polygon: the region of the spans that it was traced from. */
  readonly regions: number[];
}

/** In voxels. */
const LEAST_ISLAND = 4;
const MERGE_BELOW = 400;
const LONGEST_WALL = 64;
const MOST_CORNERS = 6;

/**
 * Ways to partition, each with the voxels by which a wall may be straightened. Watershed gives the best polygons, but can
 * tangle on spirals and among small obstacles, and navcat then leaves a hole. Monotone regions are thin but always simple.
 */
const ATTEMPTS = [
  [buildRegions, 1.1],
  [buildRegionsMonotone, 1.1],
  [buildRegionsMonotone, 0.1],
] as const;

/** Whether some region lies over itself, so that its outline would cross itself. */
function overlapsItself({ cells, spans }: CompactHeightfield): boolean {
  return cells.some(({ index, count }) => {
    for (let upper = index + 1; upper < index + count; upper++) {
      for (let lower = index; lower < upper; lower++) {
        if (spans[upper].region !== 0 && spans[upper].region === spans[lower].region) return true;
      }
    }
    return false;
  });
}

/** Traces polygons round the standing room, and leaves their regions in its spans. */
export function traceOutline(field: CompactHeightfield, onPartitioned: () => void): Outline {
  buildDistanceField(field);
  let trouble = 'a region lies over itself';
  for (const [partition, tolerance] of ATTEMPTS) {
    const context = BuildContext.create();
    partition(context, field, 0, LEAST_ISLAND, MERGE_BELOW);
    splitLongRegions(field);
    onPartitioned();
    if (overlapsItself(field)) continue;
    const contours = buildContours(
      context,
      field,
      tolerance,
      LONGEST_WALL,
      ContourBuildFlags.CONTOUR_TESS_WALL_EDGES,
    );
    const { vertices, polys, regions } = buildPolyMesh(context, contours, MOST_CORNERS);
    const complaint = context.logs.find(({ type }) => type !== BuildContextLogType.INFO);
    if (!complaint) {
      const polygons = regions.map((_, i) =>
        polys.slice(i * MOST_CORNERS, (i + 1) * MOST_CORNERS).filter((vertex) => vertex !== MESH_NULL_IDX),
      );
      return { vertices, polygons, regions };
    }
    trouble = complaint.message;
  }
  throw new Error(
    `The level's walkable ground could not be cut into polygons (${trouble}). Try another cellSize.`,
  );
}
