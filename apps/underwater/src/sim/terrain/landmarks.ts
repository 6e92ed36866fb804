import { headingOf } from '@tickwork/demo-kit/sim';

/** Places that are the same for every seed. */
export const LANDMARKS = {
  /** On dry sand, facing the reef along +X. */
  start: { x: 8, z: 0, heading: headingOf({ x: 1, z: 0 }) },
  /** The shore wanders by a quarter of the radius, except at the start. */
  island: { x: -70, z: 0, radius: 90 },
  /** About 35 m high. */
  hill: { x: -92, z: -12, radius: 62 },
  /** From 2 to 8 m deep. */
  reef: { x: 68, z: 0, radius: 42 },
  /** About 60 m deep. It is `radius` wide on each side, and runs `halfLength` each way along Z. */
  trench: { x: 158, z: 0, radius: 36, halfLength: 190 },
} as const;
