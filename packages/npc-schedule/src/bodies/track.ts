import { atan2 } from '@tickwork/internal';
import type { Vec3 } from '@tickwork/scene-routing';
import type { Motion } from '../api/reports';
import { gap, restOfPath } from '../world/path';

/** An NPC's way through the scene, as last reported. Times are game time, in the seconds that it takes at clock speed 1. */
export interface Track extends Pick<Motion, 'points' | 'speed' | 'facing'> {
  /** When it is at the first point. */
  readonly from: number;
  /** When it reaches the last; undefined if it stands. */
  readonly until: number | undefined;
}

/** Where a track ends. */
export function endOf({ points }: Track): Vec3 {
  return points[points.length - 1];
}

/** Where the timetable has the NPC at a time. */
export function pointAt({ points, speed, from }: Track, time: number): Vec3 {
  return restOfPath(points, (time - from) * speed)[0];
}

/** The way that the NPC looks at the start of a track. */
export function headingOf({ points, facing }: Track): number {
  const [start] = points;
  const next = points.find((point) => gap(start, point) > 1e-6);
  return next ? atan2(next.x - start.x, next.z - start.z) : (facing ?? 0);
}
