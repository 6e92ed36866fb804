import type { Vec3 } from '@tickwork/scene-routing';

/** The horizontal distance. */
export function gap(a: Vec3, b: Vec3): number {
  return Math.sqrt((b.x - a.x) * (b.x - a.x) + (b.z - a.z) * (b.z - a.z));
}

/** The point that is `metres` along a path, followed by the rest of the path. */
export function restOfPath(path: readonly Vec3[], metres: number): Vec3[] {
  let left = Math.max(metres, 0);
  for (let i = 1; i < path.length; i++) {
    const [a, b] = [path[i - 1], path[i]];
    const share = left / gap(a, b);
    if (share < 1)
      return [
        { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share, z: a.z + (b.z - a.z) * share },
        ...path.slice(i),
      ];
    left -= gap(a, b);
  }
  return path.slice(-1);
}

/** The horizontal length of a path, added piece by piece to the metres before it. */
export function lengthOf(path: readonly Vec3[], before = 0): number {
  let metres = before;
  for (let i = 1; i < path.length; i++) metres += gap(path[i - 1], path[i]);
  return metres;
}
