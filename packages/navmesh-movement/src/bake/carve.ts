// Cuts polygons exactly along the sides of a box. Marking voxels would let a thin or slanted door leak.
import type { Draft, Piece } from './draft';
import { tidy } from './level';
import type { Region } from './options';

/** A corner within these metres of a cut counts as on it, so that no sliver is made. */
const ON_THE_LINE = 0.002;

/** The vertex that has been put into an edge, by the edge's two ends. */
type Splits = Map<string, number>;
const edgeKey = (a: number, b: number): string => (a < b ? `${a} ${b}` : `${b} ${a}`);

/** `corners`, and the vertices that cuts through neighbours have put into its edges. */
function withSplits(corners: number[], splits: Splits): number[] {
  const expand = (a: number, b: number): number[] => {
    const middle = splits.get(edgeKey(a, b));
    return middle === undefined ? [a] : [...expand(a, middle), ...expand(middle, b)];
  };
  return corners.flatMap((a, i) => expand(a, corners[(i + 1) % corners.length]));
}

/** Cuts a piece where `beyond` is 0. Returns the corners of the part before the line and the part beyond; either may be empty. */
function cut(
  { positions, ground }: Draft,
  { corners, parent }: Piece,
  beyond: (x: number, z: number) => number,
  splits: Splits,
): [number[], number[]] {
  const distances = corners.map((vertex) => beyond(positions[vertex * 3], positions[vertex * 3 + 2]));
  const sides = distances.map((distance) => (Math.abs(distance) < ON_THE_LINE ? 0 : Math.sign(distance)));
  if (!sides.includes(-1)) return [[], corners];
  if (!sides.includes(1)) return [corners, []];
  // The parts meet at one corner on each side. Of several in a row on the line, both would claim the edges between.
  const first = sides.indexOf(1) + sides.length;
  for (let back = first - 1; back > first - sides.length; back--) {
    const [before, here, after] = [back - 1, back, back + 1].map((i) => i % sides.length);
    if (sides[here] === 0 && sides[before] === 0) sides[here] = sides[after];
  }
  const parts: [number[], number[]] = [[], []];
  corners.forEach((a, i) => {
    const next = (i + 1) % corners.length;
    const b = corners[next];
    if (sides[i] <= 0) parts[0].push(a);
    if (sides[i] >= 0) parts[1].push(a);
    if (sides[i] * sides[next] >= 0) return;
    const share = distances[i] / (distances[i] - distances[next]);
    const [x, y, z] = [0, 1, 2].map(
      (k) => positions[a * 3 + k] + (positions[b * 3 + k] - positions[a * 3 + k]) * share,
    );
    const height = ground.heightAt(parent, x, z);
    const vertex = positions.push(x, tidy(Number.isNaN(height) ? y : height), z) / 3 - 1;
    splits.set(edgeKey(a, b), vertex);
    for (const part of parts) part.push(vertex);
  });
  return parts;
}

/** Whether some of a piece's ground lies from `bottom` up to below `top`, judged at its corners and its middle. */
function liesBetween(
  { positions, ground }: Draft,
  { corners, parent }: Piece,
  bottom: number,
  top: number,
): boolean {
  const mean = (axis: number): number =>
    corners.reduce((sum, vertex) => sum + positions[vertex * 3 + axis], 0) / corners.length;
  const heights = [
    ground.heightAt(parent, mean(0), mean(2)),
    ...corners.map((vertex) => positions[vertex * 3 + 1]),
  ];
  return heights.some((y) => y >= bottom) && heights.some((y) => y < top);
}

/**
 * Cuts out the ground inside a region, and returns its pieces.
 *
 * @param margin - Metres by which the region grows sideways.
 * @param below - Metres by which it grows downward.
 */
export function carve(draft: Draft, region: Region, margin: number, below: number): Piece[] {
  const { centre, size, heading = 0 } = region;
  const [sin, cos] = [Math.sin(heading), Math.cos(heading)];
  const sides = [
    [sin, cos, size.z],
    [-sin, -cos, size.z],
    [cos, -sin, size.x],
    [-cos, sin, size.x],
  ].map(([dx, dz, length]) => {
    const reach = Math.max(length / 2 + margin, 5 * ON_THE_LINE);
    return (x: number, z: number): number => (x - centre.x) * dx + (z - centre.z) * dz - reach;
  });
  const bottom = centre.y - size.y / 2 - below - ON_THE_LINE;
  // A floor that rests on top of the box is not in it.
  const top = Math.max(centre.y, centre.y + size.y / 2 - ON_THE_LINE);

  const { positions } = draft;
  const splits: Splits = new Map();
  const inside: Piece[] = [];
  const pieces = draft.pieces.flatMap((whole) => {
    const isClear = sides.some((beyond) =>
      whole.corners.every((v) => beyond(positions[v * 3], positions[v * 3 + 2]) > 0),
    );
    if (isClear) return [whole];
    const before = positions.length;
    const trial: Splits = new Map();
    const core = { ...whole, corners: withSplits(whole.corners, splits) };
    const offcuts: Piece[] = [];
    for (const beyond of sides) {
      const [kept, corners] = cut(draft, core, beyond, trial);
      if (corners.length > 0) offcuts.push({ ...whole, corners });
      core.corners = kept;
    }
    if (core.corners.length === 0 || !liesBetween(draft, core, bottom, top)) {
      positions.length = before;
      return [whole];
    }
    for (const [edge, vertex] of trial) splits.set(edge, vertex);
    inside.push(core);
    return [core, ...offcuts];
  });
  for (const piece of pieces) piece.corners = withSplits(piece.corners, splits);
  draft.pieces = pieces;
  return inside;
}
