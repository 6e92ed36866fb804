import type { Vec3 } from '@tickwork/scene-routing';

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

function span(a: Vec3, b: Vec3): number {
  return Math.sqrt((b.x - a.x) * (b.x - a.x) + (b.z - a.z) * (b.z - a.z));
}

/** Measures a journey. A new one and a restored one take the same sums, so they agree to the bit. */
export function createJourney(
  scenes: readonly string[],
  points: readonly (readonly Vec3[])[],
  doors: readonly string[],
): Journey {
  let total = 0;
  const ends = points.map((leg) => {
    for (let i = 1; i < leg.length; i++) total += span(leg[i - 1], leg[i]);
    return total;
  });
  return { scenes, points, doors, ends };
}

/** The point of a leg that is `metres` into the journey, followed by the rest of the leg. */
export function restOfLeg({ points, ends }: Journey, leg: number, metres: number): Vec3[] {
  const path = points[leg];
  let left = Math.max(metres - (leg > 0 ? ends[leg - 1] : 0), 0);
  for (let i = 1; i < path.length; i++) {
    const [a, b] = [path[i - 1], path[i]];
    const share = left / span(a, b);
    if (share < 1)
      return [
        { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share, z: a.z + (b.z - a.z) * share },
        ...path.slice(i),
      ];
    left -= span(a, b);
  }
  return path.slice(-1);
}
