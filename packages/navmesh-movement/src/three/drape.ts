// A polygon or a leg of a path is straight between its corners, but the ground under it need not be. These sample the ground.
import { Plane, Vector3 } from 'three';
import type { Vec3 } from '../api/geometry';
import type { NavMesh } from '../api/nav-mesh';

/** Metres within which the ground counts as flat. */
const FLAT = 0.005;
/** The share of the way to its centre by which a polygon's samples move in, so that none falls just outside it. */
const INSET = 1e-6;
/** The most samples of one line. */
const MOST_SAMPLES = 2000;

/** The ground at `to`, on the floor that leads there from `from`. */
function groundAt(mesh: NavMesh, from: Vec3, to: Vec3): Vector3 {
  const ray = mesh.raycast(from, to, { closedGates: 'wait' });
  const found = ray.status === 'clear' ? ray.point : mesh.nearest({ x: to.x, y: from.y, z: to.z });
  return new Vector3(to.x, (found ?? to).y, to.z);
}

/** Points on the ground from `from` to `to`, both included, at most `spacing` apart wherever it is not flat. */
export function drapeLine(mesh: NavMesh, from: Vec3, to: Vec3, spacing: number): Vec3[] {
  const steps = Math.min(Math.ceil(Math.hypot(to.x - from.x, to.z - from.z) / spacing), MOST_SAMPLES);
  const points = [from];
  let flat = true;
  for (let step = 1; step < steps; step++) {
    const straight = new Vector3().lerpVectors(from, to, step / steps);
    const ground = groundAt(mesh, points[step - 1], straight);
    flat &&= Math.abs(ground.y - straight.y) < FLAT;
    points.push(ground);
  }
  return flat ? [from, to] : [...points, to];
}

/** A convex polygon's corners, moved in by a hair. */
export function inset(corners: readonly Vec3[]): Vector3[] {
  const centre = corners.reduce<Vector3>((sum, corner) => sum.add(corner), new Vector3());
  centre.divideScalar(corners.length);
  return corners.map((corner) => new Vector3().lerpVectors(corner, centre, INSET));
}

/** Cuts a convex polygon along a grid into convex pieces that lie on the ground. A flat one stays whole. */
export function drapePolygon(mesh: NavMesh, corners: Vector3[], spacing: number): Vec3[][] {
  const pieces = slice(corners, 'x', spacing)
    .flatMap((strip) => slice(strip, 'z', spacing))
    .map((piece) => piece.map((point) => groundAt(mesh, corners[0], point)));
  const plane = planeOf(corners);
  const flat = pieces.every((piece) => piece.every((point) => Math.abs(plane.distanceToPoint(point)) < FLAT));
  return flat ? [corners] : pieces;
}

/** Twice a polygon's area, along its normal. */
export function areaVector(corners: Vector3[]): Vector3 {
  const spokes = corners.map((corner) => corner.clone().sub(corners[0]));
  return spokes
    .slice(2)
    .reduce((sum, spoke, i) => sum.add(spokes[i + 1].clone().cross(spoke)), new Vector3());
}

function planeOf(corners: Vector3[]): Plane {
  return new Plane().setFromNormalAndCoplanarPoint(areaVector(corners).normalize(), corners[0]);
}

function slice(corners: Vector3[], axis: 'x' | 'z', spacing: number): Vector3[][] {
  const values = corners.map((corner) => corner[axis]);
  const [first, last] = [Math.floor(Math.min(...values) / spacing) + 1, Math.max(...values) / spacing];
  const strips: Vector3[][] = [];
  let rest = corners;
  for (let line = first; line < last; line++) {
    strips.push(clip(rest, (point) => line * spacing - point[axis]));
    rest = clip(rest, (point) => point[axis] - line * spacing);
  }
  return [...strips, rest].filter((strip) => strip.length > 2);
}

/** The part of a polygon where `depth` is not negative (Sutherland and Hodgman, 1974). */
function clip(corners: Vector3[], depth: (point: Vector3) => number): Vector3[] {
  const kept: Vector3[] = [];
  corners.forEach((corner, i) => {
    const next = corners[(i + 1) % corners.length];
    const [here, there] = [depth(corner), depth(next)];
    if (here >= 0) kept.push(corner);
    if (here * there < 0) kept.push(corner.clone().lerp(next, here / (here - there)));
  });
  return kept;
}
