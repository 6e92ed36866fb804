import type { ThingKind } from './state';

/**
 * Where things lie, as X and Z. They keep to ground that is dry, or under the sea, for every seed. Saves name things by their
 * order here, so a change needs a new save version.
 */
export const PLACES: Record<ThingKind, [x: number, z: number][]> = {
  spring: [
    [-16, -14],
    [-42, 46],
    [-62, -58],
  ],
  coconut: [
    [11, 5],
    [5, -11],
    [2, 15],
    [-7, 24],
    [-8, -26],
    [-26, 44],
    [-30, -48],
  ],
  berries: [
    [-9, 5],
    [-18, 16],
    [-24, -4],
    [-28, -26],
    [-34, 24],
    [-58, 60],
  ],
  clam: [
    [46, 3],
    [56, -12],
    [62, 14],
    [74, -4],
    [84, 18],
    [88, -20],
  ],
  seaGrapes: [
    [42, -8],
    [51, 20],
    [66, -24],
    [78, 28],
    [96, 2],
  ],
  glowcap: [
    [-13, -3],
    [-21, 28],
    [-33, -14],
    [-44, 10],
  ],
  dewflower: [
    [-4, 10],
    [-5, -18],
    [-30, 8],
    [-20, -36],
  ],
  moonJelly: [
    [52, -2],
    [68, 5],
    [80, -14],
    [104, -8],
  ],
};
