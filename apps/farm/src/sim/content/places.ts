// biome-ignore-all format: a place is one line
import type { Place } from '@tickwork/npc-schedule';
import { at } from './doors';
import type { SceneId } from './scenes';

const [SOUTH, EAST, NORTH, WEST] = [0, Math.PI / 2, Math.PI, -Math.PI / 2];

/** Seats two, who stand at its front edge as far as the rules go. */
const bench = (x: number): Place<SceneId> => ({ scene: 'town', position: at(x, 7.1), capacity: 2, spots: [-0.55, 0.55].map((side) => ({ position: at(x + side, 6.9), facing: SOUTH })) });
/** Round the well, on the side that the camera sees. */
const RING = [at(-1.7, 6), at(1.7, 6), at(-3, 4), at(3, 4), at(0, 6.7)].map((position) => ({ position, facing: SOUTH }));

/** Where villagers go. The sheet names these. At a house's door a villager is indoors, and so offstage. */
export const places: Readonly<Record<string, Place<SceneId>>> = {
  bakery: { scene: 'town', position: at(-14, -6.8), offstage: true },
  inn: { scene: 'town', position: at(7.5, -6.8), offstage: true },
  'east cottage': { scene: 'town', position: at(17, -6.8), offstage: true },
  'rose cottage': { scene: 'town', position: at(-15, 11.2), offstage: true },
  'ivy cottage': { scene: 'town', position: at(15, 11.2), offstage: true },
  'ranch house': { scene: 'ranch', position: at(-7, -5.3), offstage: true },
  cabin: { scene: 'forest', position: at(9, -4.8), offstage: true },

  counter: { scene: 'town', position: at(-5.5, -7.1), facing: SOUTH },
  'bakery step': { scene: 'town', position: at(-12, -6), facing: SOUTH },
  'inn porch': { scene: 'town', position: at(5, -5.8), facing: EAST },
  'inn table': { scene: 'town', position: at(9.8, -5.6), facing: WEST },
  'well west': { scene: 'town', position: at(-2.3, 3.5), facing: EAST },
  'well east': { scene: 'town', position: at(2.3, 3.5), facing: WEST },
  'west bench': bench(-5.5),
  'east bench': bench(5.5),
  square: { scene: 'town', position: at(-2, 6.2), facing: SOUTH, capacity: 6 },
  maypole: { scene: 'town', position: at(0, 6.7), capacity: RING.length, spots: RING },
  market: { scene: 'town', position: at(-8, 2.5), facing: EAST },
  barn: { scene: 'ranch', position: at(7, -3.4), facing: NORTH },
  paddock: { scene: 'ranch', position: at(3, 2.6), facing: SOUTH },
  'paddock rail': { scene: 'ranch', position: at(8, 2.6), facing: SOUTH },
  woodpile: { scene: 'forest', position: at(11, -2.3), facing: EAST },
  'forest pond': { scene: 'forest', position: at(-7, -2.2), facing: NORTH },
  glade: { scene: 'forest', position: at(0.5, 3), facing: SOUTH },
  'berry bush': { scene: 'forest', position: at(7, 1.5), facing: EAST },
  'farm pond': { scene: 'farm', position: at(9, 4.4), facing: SOUTH },
  'farm yard': { scene: 'farm', position: at(1, -1.5), facing: WEST, capacity: 3 },
};
