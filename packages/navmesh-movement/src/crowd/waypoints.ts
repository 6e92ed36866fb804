// A body's route is a flat list of waypoints, each with these fields.

export const X = 0;
export const Y = 1;
export const Z = 2;
/** The length of the route from here on. */
export const BEYOND = 3;
/** 1 where the route turns left, -1 where it turns right, and otherwise 0. */
export const TURN = 4;
/** The passage that starts here, or -1. */
export const LINK = 5;
/** The number of fields. */
export const STRIDE = 6;
