// Each `add` function appends flat x, y, z to `out`, raised by `lift`.
import { Vector3 } from 'three';
import type { Vec3 } from '../api/geometry';

const ARC_STEPS = 16;
const DISC_SIDES = 10;

/** Adds the triangles of a convex polygon. */
export function addFan(out: number[], corners: readonly Vec3[], lift: number): void {
  for (let i = 2; i < corners.length; i++)
    for (const { x, y, z } of [corners[0], corners[i - 1], corners[i]]) out.push(x, y + lift, z);
}

/** Adds the segments of a line through `points`. */
export function addLine(out: number[], points: readonly Vec3[], lift: number): void {
  for (let i = 1; i < points.length; i++)
    for (const { x, y, z } of [points[i - 1], points[i]]) out.push(x, y + lift, z);
}

/** Adds the triangles of a level disc. */
export function addDisc(out: number[], { x, y, z }: Vec3, radius: number, lift: number): void {
  const rim = Array.from({ length: DISC_SIDES }, (_, i) => {
    const angle = (i / DISC_SIDES) * 2 * Math.PI;
    return { x: x + Math.sin(angle) * radius, y, z: z + Math.cos(angle) * radius };
  });
  addFan(out, rim, lift);
}

/** Adds the triangles of a band through `points`, which run straight as seen from above. */
export function addRibbon(out: number[], points: readonly Vec3[], width: number, lift: number): void {
  const side = sideOf(points[0], points[points.length - 1]).multiplyScalar(width / 2);
  for (let i = 1; i < points.length; i++) {
    const [a, b] = [new Vector3().copy(points[i - 1]), new Vector3().copy(points[i])];
    addFan(out, [a.clone().sub(side), a.add(side), b.clone().add(side), b.sub(side)], lift);
  }
}

/** Adds an arrowhead three quarters of the way along an {@link arc}. */
export function addArrowhead(out: number[], points: readonly Vec3[], size: number, lift: number): void {
  const base = new Vector3().copy(points[ARC_STEPS * 0.75]);
  const ahead = new Vector3().subVectors(points[ARC_STEPS * 0.75 + 1], base).setLength(size);
  const side = sideOf(points[0], points[ARC_STEPS]).multiplyScalar(size / 2);
  addFan(out, [base.clone().sub(side), base.clone().add(side), base.add(ahead)], lift);
}

/** The points of a jump between the ends of a link. */
export function arc(from: Vec3, to: Vec3): Vec3[] {
  const rise = Math.hypot(to.x - from.x, to.z - from.z) / 4;
  return Array.from({ length: ARC_STEPS + 1 }, (_, step) => {
    const share = step / ARC_STEPS;
    const point = new Vector3().lerpVectors(from, to, share);
    return point.setY(point.y + 4 * rise * share * (1 - share));
  });
}

/** The level unit vector across a direction. A ladder has none of its own, and gets X. */
function sideOf(from: Vec3, to: Vec3): Vector3 {
  const side = new Vector3(to.z - from.z, 0, from.x - to.x);
  return side.lengthSq() > 0 ? side.normalize() : side.setX(1);
}
