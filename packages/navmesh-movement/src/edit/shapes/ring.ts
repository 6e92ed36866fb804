// Closed lines as seen from above. One may cross itself: what it winds round is inside.
import type { Box } from '../../mesh/polygon-math';

/** For each corner: its x, its z, and 1 if the edge from it is the shape's own, or 0 if that only runs along a cut. */
export type Ring = readonly number[];
/** The numbers of a corner. */
export const CORNER = 3;

/** In metres: points this near each other are one, and a point this near a line is on it. */
export const SNAP = 1e-5;

/** The part of a ring on the left of a line (Sutherland and Hodgman, 1974). It is the ring itself if nothing is cut off. */
export function clip(ring: Ring, x: number, z: number, dx: number, dz: number, isOwn: 0 | 1): Ring {
  let outside = 0;
  for (let at = 0; at < ring.length; at += CORNER)
    if (dx * (ring[at + 1] - z) < dz * (ring[at] - x)) outside += CORNER;
  if (outside === 0) return ring;
  const kept: number[] = [];
  for (let at = 0; at < ring.length && outside < ring.length; at += CORNER) {
    const to = at + CORNER < ring.length ? at + CORNER : 0;
    const here = dx * (ring[at + 1] - z) - dz * (ring[at] - x);
    const there = dx * (ring[to + 1] - z) - dz * (ring[to] - x);
    if (here >= 0) kept.push(ring[at], ring[at + 1], ring[at + 2]);
    if (here >= 0 === there >= 0) continue;
    const share = here / (here - there);
    kept.push(
      ring[at] + (ring[to] - ring[at]) * share,
      ring[at + 1] + (ring[to + 1] - ring[at + 1]) * share,
      here >= 0 ? isOwn : ring[at + 2],
    );
  }
  return kept;
}

/** Twice the area. It is negative for a ring that has its inside on the right. */
export function areaOf(ring: Ring): number {
  let area = 0;
  for (let b = CORNER, c = 2 * CORNER; c < ring.length; b = c, c += CORNER)
    area += (ring[b] - ring[0]) * (ring[c + 1] - ring[1]) - (ring[b + 1] - ring[1]) * (ring[c] - ring[0]);
  return area;
}

/** Whether a ring holds more than rounding could give it. */
export function hasArea(ring: Ring): boolean {
  return areaOf(ring) > 1e-3 * SNAP * SNAP;
}

/** Whether a ring reaches farther than rounding could make it. */
export function hasLength(ring: Ring): boolean {
  for (let at = CORNER; at < ring.length; at += CORNER)
    if (Math.abs(ring[at] - ring[0]) + Math.abs(ring[at + 1] - ring[1]) > 1e-3 * SNAP) return true;
  return false;
}

/** Whether a ring winds round a point (Sunday's crossing rule). */
export function holds(ring: Ring, x: number, z: number): boolean {
  return windingOf(ring, x, z) > 0;
}

/** How many times a ring winds round a point; less than none if it goes the other way. */
export function windingOf(ring: Ring, x: number, z: number): number {
  let winding = 0;
  for (let a = ring.length - CORNER, b = 0; b < ring.length; a = b, b += CORNER) {
    const rises = ring[b + 1] > z;
    if (ring[a + 1] > z === rises) continue;
    const side = (ring[b] - ring[a]) * (z - ring[a + 1]) - (ring[b + 1] - ring[a + 1]) * (x - ring[a]);
    if (side > 0 === rises) winding += rises ? 1 : -1;
  }
  return winding;
}

/** The box about a ring. */
export function boxOf(ring: Ring): Box {
  const box = { minX: Infinity, minZ: Infinity, maxX: -Infinity, maxZ: -Infinity };
  for (let at = 0; at < ring.length; at += CORNER) {
    box.minX = Math.min(box.minX, ring[at]);
    box.maxX = Math.max(box.maxX, ring[at]);
    box.minZ = Math.min(box.minZ, ring[at + 1]);
    box.maxZ = Math.max(box.maxZ, ring[at + 1]);
  }
  return box;
}
