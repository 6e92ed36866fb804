// A body's route is a flat list of waypoints, each with these fields.
import type { Body } from './body';

export const X = 0;
export const Y = 1;
export const Z = 2;
/** The length of the route from here on. */
export const BEYOND = 3;
/** 1 where the route turns left, -1 where it turns right, and otherwise 0. Twice that at a {@link HAIRPIN}. */
export const TURN = 4;
/** The passage that starts here, or -1. */
export const LINK = 5;
/** The number of fields. */
export const STRIDE = 6;

/** In radians: a turn this near to straight back is a hairpin, as between two flights of stairs that touch as seen from above. */
export const HAIRPIN = 1e-3;

/** Makes a body head for the waypoint at this offset of its route. */
export function headFor(body: Body, leg: number): void {
  const { route } = body;
  body.leg = leg;
  body.wayX = route[leg + X];
  body.wayZ = route[leg + Z];
  body.wayBeyond = route[leg + BEYOND];
  body.wayTurn = route[leg + TURN];
  body.way = route[leg + LINK] >= 0 ? 'link' : leg + STRIDE < body.end ? 'corner' : 'end';
  if (body.way !== 'corner') return;
  body.onX = route[leg + STRIDE + X] - body.wayX;
  body.onZ = route[leg + STRIDE + Z] - body.wayZ;
}
