// What a part covers of one source polygon. Pieces keep their source's ground, so this is all that stacked floors need.
import type { Surface } from '../../mesh/surface';
import type { Part } from './part';
import { CORNER, clip, hasArea, hasLength, type Ring } from './ring';

/** An underlay's lines seldom cross, so a cell is cut quickly with more of them than of a shape's edges. */
const LINE_WEIGHT = 0.5;

/** A part on one cell. */
export interface Imprint {
  readonly part: Part;
  /** The part's ring, less where this ground is too high or too low for it. */
  readonly whole: Ring;
  /** That, cut to the cell. */
  readonly ring: Ring;
  /** The number of the shape's own edges in `ring`. */
  readonly weight: number;
}

/** An imprint, or nothing if its ring is empty. */
export function imprintOf(part: Part, whole: Ring, ring: Ring): Imprint | undefined {
  if (part.kind === 'line') return hasLength(ring) ? { part, whole, ring, weight: LINE_WEIGHT } : undefined;
  if (!hasArea(ring)) return undefined;
  let weight = 0;
  for (let at = 0; at < ring.length; at += CORNER) weight += ring[at + 2];
  return { part, whole, ring, weight };
}

function cutToPolygon({ topology }: Surface, polygon: number, whole: Ring): Ring {
  const { start, next, x, z } = topology;
  let ring = whole;
  for (let edge = start[polygon]; edge < start[polygon + 1] && ring.length > 0; edge++)
    ring = clip(ring, x[edge], z[edge], x[next[edge]] - x[edge], z[next[edge]] - z[edge], 0);
  return ring;
}

/** The imprint of a part on a source polygon, if it touches that. */
export function imprintOn(surface: Surface, polygon: number, part: Part): Imprint | undefined {
  const { low, high } = part;
  const ring = cutToPolygon(surface, polygon, part.ring);
  if (ring.length === 0) return undefined;
  const count = ring.length / CORNER;
  let x = 0;
  let z = 0;
  for (let at = 0; at < ring.length; at += CORNER) {
    x += ring[at] / count;
    z += ring[at + 1] / count;
  }
  let least = surface.heightAt(polygon, x, z);
  let most = least;
  for (let at = 0; at < ring.length; at += CORNER) {
    const y = surface.heightAt(polygon, ring[at], ring[at + 1]);
    least = Math.min(least, y);
    most = Math.max(most, y);
  }
  if (most <= low || least >= high) return undefined;
  if (least > low && most < high) return imprintOf(part, part.ring, ring);

  // The ground runs into the part from above or below, as a ramp does under a beam. It is cut where the ground's plane does.
  const [y, slopeX, slopeZ] = fitPlane(surface, polygon, ring, x, z);
  const squared = slopeX * slopeX + slopeZ * slopeZ;
  if (!(squared > 1e-12)) return imprintOf(part, part.ring, ring);
  const above = (whole: Ring, level: number, sign: number): Ring => {
    const away = (level - y) / squared;
    return clip(whole, x + slopeX * away, z + slopeZ * away, sign * slopeZ, -sign * slopeX, 1);
  };
  let whole = part.ring;
  if (least <= low) whole = above(whole, low, 1);
  if (most >= high) whole = above(whole, high, -1);
  return imprintOf(part, whole, cutToPolygon(surface, polygon, whole));
}

/** The ground under a ring's corners by least squares: its height at their mean, which is given, and its slopes. */
function fitPlane(surface: Surface, polygon: number, ring: Ring, x: number, z: number): number[] {
  let [sum, xx, xz, zz, xy, zy] = [0, 0, 0, 0, 0, 0];
  for (let at = 0; at < ring.length; at += CORNER) {
    const [dx, y, dz] = [ring[at] - x, surface.heightAt(polygon, ring[at], ring[at + 1]), ring[at + 1] - z];
    sum += y;
    xx += dx * dx;
    xz += dx * dz;
    zz += dz * dz;
    xy += dx * y;
    zy += dz * y;
  }
  // Across a thin wall the slope is only noise, which this damps.
  const damping = 1e-9 * (xx + zz);
  const determinant = (xx + damping) * (zz + damping) - xz * xz;
  const slopes = [xy * (zz + damping) - zy * xz, zy * (xx + damping) - xy * xz].map(
    (each) => each / determinant,
  );
  return [(sum * CORNER) / ring.length, ...slopes];
}
