// biome-ignore-all format: a prop is one line
// The five scenes as seen from above, each centred on its origin, with X to the east and Z to the south. The ground is flat.
import type { GroundPoint } from '@tickwork/demo-kit/sim';

/** The scenes' names. */
export const SCENE_IDS = ['home', 'farm', 'town', 'ranch', 'forest'] as const;
/** One of {@link SCENE_IDS}. */
export type SceneId = (typeof SCENE_IDS)[number];

/** What a prop looks like. Buildings and furniture face south. */
export type PropKind =
  | 'bed' | 'table' | 'stove' | 'shelf'
  | 'farmhouse' | 'coop' | 'bin' | 'trough' | 'incubator' | 'nest'
  | 'cottage' | 'bakery' | 'inn' | 'shop' | 'counter' | 'well' | 'bench' | 'lamp'
  | 'barn' | 'paddock' | 'hay' | 'cabin' | 'pond' | 'logs' | 'tree' | 'pine' | 'rock'
  | 'planter' | 'stall' | 'scarecrow';

/** Something solid, with its centre and its footprint. */
export interface Prop extends GroundPoint {
  kind: PropKind;
  width: number;
  depth: number;
}

/** A scene's walkable rectangle, and what stands in it. */
export interface Scene {
  name: string;
  width: number;
  depth: number;
  props: Prop[];
}

const prop = (kind: PropKind, x: number, z: number, width: number, depth = width): Prop => ({ kind, x, z, width, depth });
const several = (kind: PropKind, size: number, ...spots: [number, number][]): Prop[] => spots.map(([x, z]) => prop(kind, x, z, size));

/** Villagers walk about 1.5 m a game minute, so crossing the town takes them half an hour. */
export const scenes: Readonly<Record<SceneId, Scene>> = {
  home: {
    name: 'Home', width: 10, depth: 8,
    props: [prop('bed', -3.8, -2.6, 1.8, 2.6), prop('table', 2.6, 0, 1.8, 1.4), prop('stove', 3.8, -3.4, 1.6, 1), prop('shelf', 0.2, -3.6, 2.2, 0.7)],
  },
  farm: {
    name: 'Farm', width: 32, depth: 24,
    props: [
      prop('farmhouse', -8, -8.5, 8, 6), prop('bin', -1.5, -6, 1.6, 1), prop('coop', 8, -9, 5, 4),
      prop('trough', 5, -5.4, 2.4, 0.7), prop('nest', 8.5, -6.4, 1), prop('incubator', 11.5, -6.4, 1),
      prop('pond', 9, 7.5, 7, 4.5), prop('lamp', -3.4, -4.6, 0.3), prop('lamp', 13.5, -2.2, 0.3), prop('hay', 13, -9.5, 1.6),
      prop('scarecrow', -12.8, 4, 0.4), prop('planter', -12, -3.6, 2.2, 0.8),
      ...several('tree', 0.8, [-14, -3], [1.5, -10], [2, 10]),
    ],
  },
  town: {
    name: 'Willowmere', width: 44, depth: 30,
    props: [
      prop('bakery', -14, -10.5, 7, 6), prop('shop', -5.5, -11, 6, 5), prop('counter', -5.5, -5.8, 3.4, 0.9), prop('inn', 7.5, -10.5, 9, 6), prop('cottage', 17, -10.5, 6, 6),
      prop('cottage', -15, 8, 6, 5), prop('cottage', 15, 8, 6, 5), prop('well', 0, 3.5, 2.4), prop('bench', -5.5, 6, 2.2, 0.6), prop('bench', 5.5, 6, 2.2, 0.6),
      ...several('lamp', 0.3, [-9.5, -3], [2.2, -4], [12.5, -3], [-18, 2.4], [18, 2.4], [-7.4, 6.2], [7.4, 6.2], [-2.2, -4]),
      prop('stall', 8.2, 3.2, 2.4, 1), prop('planter', -14.5, 2.9, 2.4, 0.8), prop('planter', 14.5, 2.9, 2.4, 0.8), prop('planter', 4.4, -3.9, 2, 0.8), prop('planter', -11, -4.2, 2, 0.8),
      ...several('tree', 0.8, [-8.5, 10], [8.5, 10], [-20, -5], [0, 12.5]),
    ],
  },
  ranch: {
    name: 'Ranch', width: 32, depth: 24,
    props: [
      prop('barn', 7, -8, 9, 7), prop('cottage', -7, -8.5, 6, 5), prop('paddock', 5, 7, 14, 7), prop('lamp', -2.5, -4.5, 0.3), prop('lamp', -13.5, -2.2, 0.3),
      ...several('hay', 1.6, [13.5, -3], [0.5, -8]), ...several('tree', 0.8, [-12, 7], [-7, 9.5], [-13.5, -8]),
    ],
  },
  forest: {
    name: 'Forest', width: 32, depth: 26,
    props: [
      prop('cabin', 9, -8, 6, 5), prop('logs', 13, -2.5, 2.4, 1.2), prop('pond', -7, -6, 9, 6), prop('lamp', 5, -4.5, 0.3),
      ...several('pine', 0.9, [-13, 1], [-9, 4], [-5, 7], [-13, 9], [1, -10], [5, 4], [10, 5], [14, 9], [7, 9.5], [-14, -11]),
      ...several('rock', 1.2, [-3.5, 2], [3, -1]),
    ],
  },
};

/** The field on the farm: the centre of its north-west plot, and its grid. Plots are numbered row by row. */
export const FIELD = { x: -11, z: 2.5, columns: 6, rows: 4, size: 1.5 } as const;

/** Where something wild grows back each day, in the forest. */
export const FORAGE: readonly (GroundPoint & { item: 'berry' | 'mushroom' })[] = [
  { item: 'berry', x: -11, z: 6.5 }, { item: 'berry', x: 8, z: 1.5 }, { item: 'berry', x: -1, z: -7 },
  { item: 'mushroom', x: -13.5, z: -1.5 }, { item: 'mushroom', x: 12, z: 7 },
];

/** Where a new day starts, well out of the bed's reach, where the chickens roam from, and where an errand's basket is left. */
export const SPOTS = { wake: { x: -1.2, z: -0.8 }, yard: { x: 7, z: -2.5 }, basket: { x: 0.2, z: -2.4 } } as const;
