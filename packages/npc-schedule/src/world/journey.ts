import type { Vec3 } from '@tickwork/scene-routing';
import type { Site } from '../timetable/site';
import { lengthOf, restOfPath } from './path';

/** A door and the leg behind it, with all that a turn reads in one object: a large world's day is mostly spent waiting on memory. */
export interface Stretch {
  readonly door: string;
  readonly scene: string;
  /** The metres from the start of the journey to the leg's end. */
  readonly end: number;
  next: Stretch | undefined;
}

/** A walk by leg, in the form of the map's routes, so that their lists need no copy. */
interface Course {
  readonly scenes: readonly string[];
  readonly legs: readonly { readonly points: readonly Vec3[] }[];
  /** The door after each leg but the last. */
  readonly doors: readonly { readonly id: string }[];
}

/** A walk through one or more scenes. NPCs that go the same way share one. */
export interface Journey extends Course {
  /** The metres of the first leg, and what comes after it. */
  readonly end: number;
  readonly next: Stretch | undefined;
  readonly metres: number;
  /** If a wayfinder remembers it: the places that it joins, and the map's revision. */
  from: Site | undefined;
  to: Site | undefined;
  revision: number;
}

/** Measures a course. A new journey and a restored one take the same sums, so they agree to the bit. */
export function journeyAlong({ scenes, legs, doors }: Course): Journey {
  const end = lengthOf(legs[0].points);
  let metres = end;
  let next: Stretch | undefined;
  let last: Stretch | undefined;
  for (let leg = 1; leg < legs.length; leg++) {
    metres = lengthOf(legs[leg].points, metres);
    const stretch: Stretch = { door: doors[leg - 1].id, scene: scenes[leg], end: metres, next: undefined };
    if (last) last.next = stretch;
    next ??= stretch;
    last = stretch;
  }
  return { from: undefined, to: undefined, revision: -1, end, next, metres, scenes, legs, doors };
}

/** A journey from the scene and the points of each leg, and the doors between. */
export function createJourney(
  scenes: readonly string[],
  points: readonly (readonly Vec3[])[],
  doors: readonly string[],
): Journey {
  return journeyAlong({
    scenes,
    legs: points.map((each) => ({ points: each })),
    doors: doors.map((id) => ({ id })),
  });
}

/** Where a leg ends, and what comes after it. */
export type LegEnd = Pick<Stretch, 'end' | 'next'>;

/** The end of one of a journey's legs. */
export function endOfLeg(journey: Journey, leg: number): LegEnd {
  let found: LegEnd = journey;
  for (let i = 0; i < leg; i++) found = found.next as Stretch;
  return found;
}

/** The point of a leg that is `metres` into the journey, followed by the rest of the leg. */
export function restOfLeg(journey: Journey, leg: number, metres: number): Vec3[] {
  return restOfPath(journey.legs[leg].points, metres - (leg > 0 ? endOfLeg(journey, leg - 1).end : 0));
}
