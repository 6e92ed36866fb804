import type { Vec3 } from '@tickwork/scene-routing';
import { gap, restOfPath } from './path';

/** One leg, with all that a turn reads of it in one object: a large world's day is mostly spent waiting on memory. */
export interface Stretch {
  readonly scene: string;
  /** The metres from the start of the journey to its end. */
  readonly end: number;
  /** The door at its end and the leg beyond, unless it is the last. */
  readonly door: string | undefined;
  next: Stretch | undefined;
}

/** A walk through one or more scenes. NPCs that go the same way share one. */
export interface Journey {
  /** By leg. */
  readonly scenes: readonly string[];
  readonly points: readonly (readonly Vec3[])[];
  /** The door after each leg but the last. */
  readonly doors: readonly string[];
  readonly first: Stretch;
  readonly metres: number;
}

/** Measures a journey. A new one and a restored one take the same sums, so they agree to the bit. */
export function createJourney(
  scenes: readonly string[],
  points: readonly (readonly Vec3[])[],
  doors: readonly string[],
): Journey {
  let metres = 0;
  let first: Stretch | undefined;
  let last: Stretch | undefined;
  for (let leg = 0; leg < points.length; leg++) {
    const path = points[leg];
    for (let i = 1; i < path.length; i++) metres += gap(path[i - 1], path[i]);
    const stretch: Stretch = {
      scene: scenes[leg],
      end: metres,
      door: leg < doors.length ? doors[leg] : undefined,
      next: undefined,
    };
    if (last) last.next = stretch;
    first ??= stretch;
    last = stretch;
  }
  return { scenes, points, doors, first: first as Stretch, metres };
}

/** One of a journey's legs. */
export function stretchOf({ first }: Journey, leg: number): Stretch {
  let stretch = first;
  for (let i = 0; i < leg; i++) stretch = stretch.next as Stretch;
  return stretch;
}

/** The point of a leg that is `metres` into the journey, followed by the rest of the leg. */
export function restOfLeg(journey: Journey, leg: number, metres: number): Vec3[] {
  return restOfPath(journey.points[leg], metres - (leg > 0 ? stretchOf(journey, leg - 1).end : 0));
}
