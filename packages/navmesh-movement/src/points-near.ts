// Spreads points over polygons: in each square of a grid, the ground nearest to its middle.
import { checkNumber } from '@tickwork/internal';
import type { Vec3 } from './api/geometry';
import { closestInPolygon } from './mesh/polygon-math';
import type { Surface } from './mesh/surface';
import { lengthOf, Spot } from './mesh/topology';
import { pointOf } from './results';
import type { Circle } from './search/walker';

/** In metres. */
const LEAST_SPACING = 0.01;
/** In metres: ground in one square that is higher by more than this is another floor. */
const OTHER_FLOOR = 1.5;
/** The most squares from the centre to the rim, which keeps a floor to about 31,000 points. */
const MOST_SQUARES = 100;

/** A point, and how far it is from what it is ranked by. */
interface Ranked {
  point: Vec3;
  distance: number;
}

/** Ties go by position, since the order of polygons depends on the history of a mesh's edits. */
function byDistance(a: Ranked, b: Ranked): number {
  return a.distance - b.distance || a.point.x - b.point.x || a.point.z - b.point.z || a.point.y - b.point.y;
}

/** Returns `spacing` if it and the radius are within their limits. */
export function checkSpacing(radius: number, spacing: number): number {
  checkNumber('The radius', radius);
  checkNumber('spacing', spacing, LEAST_SPACING);
  if (radius > MOST_SQUARES * spacing)
    throw new RangeError(
      `A radius of ${radius} m is over ${MOST_SQUARES} times the spacing of ${spacing} m. Give a larger spacing.`,
    );
  return spacing;
}

/** The first and last square along one axis that both a polygon and the circle reach. */
function spanOf(corners: Float64Array, centre: number, radius: number, spacing: number): number[] {
  const least = corners.reduce((a, b) => Math.min(a, b));
  const most = corners.reduce((a, b) => Math.max(a, b));
  return [Math.max(least, centre - radius), Math.min(most, centre + radius)].map((end) =>
    Math.floor(end / spacing),
  );
}

/** For each square, every polygon's point in it that is nearest to its middle. */
function offersBySquare(surface: Surface, polygons: Int32Array, circle: Circle, spacing: number): Ranked[][] {
  const { topology } = surface;
  const squares = new Map<string, Ranked[]>();
  const spot = new Spot();
  for (const polygon of polygons) {
    const corners = [topology.start[polygon], topology.start[polygon + 1]];
    const [left, right] = spanOf(topology.x.subarray(...corners), circle.x, circle.radius, spacing);
    const [top, bottom] = spanOf(topology.z.subarray(...corners), circle.z, circle.radius, spacing);
    for (let column = left; column <= right; column++) {
      for (let row = top; row <= bottom; row++) {
        const [x, z] = [(column + 0.5) * spacing, (row + 0.5) * spacing];
        closestInPolygon(topology, polygon, x, z, spot);
        // A point on the side between two squares belongs to only one.
        if (Math.floor(spot.x / spacing) !== column || Math.floor(spot.z / spacing) !== row) continue;
        spot.y = surface.heightAt(polygon, spot.x, spot.z);
        const key = `${column},${row}`;
        const offers = squares.get(key) ?? [];
        offers.push({ point: pointOf(spot), distance: lengthOf(spot.x - x, spot.z - z) });
        squares.set(key, offers);
      }
    }
  }
  return [...squares.values()];
}

/** The points of `polygons` that lie in the circle, the nearest to its centre first. */
export function spreadPoints(
  surface: Surface,
  polygons: Int32Array,
  circle: Circle,
  spacing: number,
): Vec3[] {
  return offersBySquare(surface, polygons, circle, spacing)
    .flatMap((offers) => {
      const floors: Vec3[] = [];
      for (const { point } of offers.sort(byDistance))
        if (floors.every(({ y }) => Math.abs(y - point.y) > OTHER_FLOOR)) floors.push(point);
      return floors;
    })
    .map((point) => ({ point, distance: lengthOf(point.x - circle.x, point.z - circle.z) }))
    .filter(({ distance }) => distance <= circle.radius)
    .sort(byDistance)
    .map(({ point }) => point);
}
