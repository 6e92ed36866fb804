import type { Vec3 } from '@tickwork/scene-routing';
import type { Motion } from '../api/reports';

/** An NPC's way through the scene, as last reported. Times are game time, in the seconds that it takes at clock speed 1. */
export interface Track extends Pick<Motion, 'points' | 'speed' | 'facing'> {
  /** When it is at the first point. */
  readonly from: number;
  /** When it reaches the last; undefined if it stands. */
  readonly until: number | undefined;
}

/** The horizontal distance. */
export function gap(a: Vec3, b: Vec3): number {
  return Math.sqrt((b.x - a.x) * (b.x - a.x) + (b.z - a.z) * (b.z - a.z));
}

/** Where a track ends. */
export function endOf({ points }: Track): Vec3 {
  return points[points.length - 1];
}

/** Where the timetable has the NPC at a time. */
export function pointAt(track: Track, time: number): Vec3 {
  const { points, speed, from } = track;
  let left = Math.max(time - from, 0) * speed;
  for (let i = 1; i < points.length; i++) {
    const [a, b] = [points[i - 1], points[i]];
    const share = left / gap(a, b);
    if (share < 1)
      return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share, z: a.z + (b.z - a.z) * share };
    left -= gap(a, b);
  }
  return endOf(track);
}

/** The way that the NPC looks at the start of a track. */
export function headingOf({ points, facing }: Track): number {
  const [start] = points;
  const next = points.find((point) => gap(start, point) > 1e-6);
  return next ? Math.atan2(next.x - start.x, next.z - start.z) : (facing ?? 0);
}
