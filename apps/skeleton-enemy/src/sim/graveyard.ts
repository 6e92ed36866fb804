import type { GroundPoint } from '@tickwork/demo-kit/sim';

/** A box that stands on the ground. Nobody walks through it, and it stops what passes below its height. */
export interface Obstacle extends GroundPoint {
  kind: 'crypt' | 'monument' | 'wall' | 'tomb' | 'headstone' | 'lantern';
  width: number;
  depth: number;
  height: number;
}

type Place = [x: number, z: number, width?: number, depth?: number];

function place(kind: Obstacle['kind'], height: number, places: Place[]): Obstacle[] {
  return places.map(([x, z, width = 0.5, depth = width]) => ({ kind, x, z, width, depth, height }));
}

const row = (z: number, ...xs: number[]): Place[] => xs.map((x) => [x, z, 0.8, 0.25]);

/** The fence. */
export const yard = { west: -5, east: 27, north: -6, south: 26 } as const;

/** All that stands in the yard. The first three kinds are tall enough to hide behind. */
export const obstacles: readonly Obstacle[] = [
  ...place('crypt', 3.2, [[3, -4.3, 6, 3.4]]),
  ...place('monument', 2.4, [[11, 10, 1.6]]),
  ...place('wall', 2.1, [
    [16, 16, 4, 0.6],
    [14.3, 17.6, 0.6, 2.6],
    [24, 7, 4, 0.6],
    [7, 4.5, 0.6, 4.4],
    [14, 4, 5, 0.6],
    [3, 14.5, 5, 0.6],
    [8.5, 20, 0.6, 4],
    [-1.5, 5, 3, 0.6],
    [19.5, -0.5, 0.6, 4],
  ]),
  ...place('tomb', 0.9, [
    [11, 16.5, 1.1, 2.2],
    [10.5, 1.8, 2.2, 1.1],
    [23.5, 4.2, 2.2, 1.1],
    [-2, 12.3, 2.2, 1.1],
  ]),
  ...place('headstone', 1, [
    ...row(-3, 10, 12.5, 15, 17.5, 23, 25),
    ...row(0.5, -3, -1, 23, 25),
    ...row(6.2, 16, 18),
    ...row(7.5, -3, -1),
    ...row(12.6, 15.5, 17.5, 23.5, 25.5),
    ...row(17, -2, 0.5, 3, 5.5, 23, 25),
    ...row(21.5, -2, 0.5, 3, 5.5, 12, 14.5, 17, 23, 25),
  ]),
  ...place('lantern', 1.1, [
    [18, 18.6],
    [22, 9.5],
    [5, 8],
    [7.5, 12.5],
    [0.6, -1.6],
    [5.4, -1.6],
  ]),
];

/** The mounds that skeletons rise from, one before each headstone. */
export const graves: readonly GroundPoint[] = obstacles
  .filter(({ kind }) => kind === 'headstone')
  .map(({ x, z }) => ({ x, z: z + 1.1 }));
