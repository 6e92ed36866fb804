import type { Vec3 } from '@tickwork/scene-routing';
import { gap, restOfPath } from './path';

/** A walk through one or more scenes. NPCs that go the same way share one. */
export interface Journey {
  /** By leg. */
  readonly scenes: readonly string[];
  readonly points: readonly (readonly Vec3[])[];
  /** The door after each leg but the last. */
  readonly doors: readonly string[];
  /** By leg: the metres from the start of the journey to the leg's end. */
  readonly ends: readonly number[];
}

/** Measures a journey. A new one and a restored one take the same sums, so they agree to the bit. */
export function createJourney(
  scenes: readonly string[],
  points: readonly (readonly Vec3[])[],
  doors: readonly string[],
): Journey {
  let total = 0;
  const ends = points.map((leg) => {
    for (let i = 1; i < leg.length; i++) total += gap(leg[i - 1], leg[i]);
    return total;
  });
  return { scenes, points, doors, ends };
}

/** The point of a leg that is `metres` into the journey, followed by the rest of the leg. */
export function restOfLeg({ points, ends }: Journey, leg: number, metres: number): Vec3[] {
  return restOfPath(points[leg], metres - (leg > 0 ? ends[leg - 1] : 0));
}
