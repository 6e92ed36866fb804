// A flat floor with boxes on it needs no baker: it is cut into rows at the boxes' edges, and each row into its free stretches.
import type { GroundPoint } from './ground';

/** A rectangle on the ground, by its centre and size. */
export interface Footprint extends GroundPoint {
  width: number;
  depth: number;
}

/** What {@link cutFloor} cuts. */
export interface FloorPlan {
  bounds: Footprint;
  solids: readonly Footprint[];
  /** Each becomes a gate, named by its id. */
  doors?: readonly (Footprint & { id: string })[];
  /** The clearance from the bounds, the solids and closed doors. */
  radius: number;
}

/** What `createNavMesh` takes. */
export interface FloorSource {
  positions: number[];
  polygons: number[][];
  gates: Record<string, number[]>;
}

/** The least and the greatest coordinate on each axis. */
type Spans = Record<'x' | 'z', number[]>;

function spansOf({ x, z, width, depth }: Footprint, margin: number): Spans {
  // Whole millimetres, so that sides which should line up do.
  const span = (middle: number, size: number): number[] =>
    [-1, 1].map((side) => Math.round((middle + side * (size / 2 + margin)) * 1000) / 1000);
  return { x: span(x, width), z: span(z, depth) };
}

/** The walkable polygons of a plan. */
export function cutFloor({ bounds, solids, doors = [], radius }: FloorPlan): FloorSource {
  const inside = spansOf(bounds, -radius);
  // Solids come first, so that they win where a door overlaps one.
  const boxes = [...solids, ...doors].map((box) => spansOf(box, radius));
  const [xs, zs] = (['x', 'z'] as const).map((axis) =>
    [...new Set([inside, ...boxes].flatMap((box) => box[axis]))]
      .filter((edge) => edge >= inside[axis][0] && edge <= inside[axis][1])
      .sort((a, b) => a - b),
  );
  const gates = doors.map((): number[] => []);
  const FREE = -1;
  const SOLID = -2;
  /** `FREE`, `SOLID` or the index of a door. */
  const whatIsAt = (x: number, z: number): number => {
    const found = boxes.findIndex((box) => x > box.x[0] && x < box.x[1] && z > box.z[0] && z < box.z[1]);
    if (found === -1) return FREE;
    return found < solids.length ? SOLID : found - solids.length;
  };

  const positions: number[] = [];
  const polygons: number[][] = [];
  for (let row = 1; row < zs.length; row++) {
    const [north, south] = [zs[row - 1], zs[row]];
    const cells = xs.slice(1).map((east, i) => whatIsAt((xs[i] + east) / 2, (north + south) / 2));
    let start = 0;
    for (const [i, cell] of cells.entries()) {
      if (cell === cells[i + 1]) continue;
      const [west, east] = [xs[start], xs[i + 1]];
      start = i + 1;
      if (cell === SOLID) continue;
      if (cell !== FREE) gates[cell].push(polygons.length);
      polygons.push([0, 1, 2, 3].map((corner) => positions.length / 3 + corner));
      positions.push(west, 0, north, east, 0, north, east, 0, south, west, 0, south);
    }
  }
  return { positions, polygons, gates: Object.fromEntries(doors.map(({ id }, i) => [id, gates[i]])) };
}
