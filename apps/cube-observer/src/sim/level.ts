import { finiteNumber, groundPoint } from '@tickwork/demo-kit/sim';
import { createRandom } from '@tickwork/replay/math';
import * as v from 'valibot';
import { islands } from './islands';
import { Terrain } from './terrain';

const cubeSchema = v.object({
  position: groundPoint,
  /** A hidden cube is not solid either. */
  visible: v.boolean(),
  touching: v.boolean(),
  /** Whether the gold cube has heard of a touch. */
  touched: v.boolean(),
});

/** All that changes in a level, as plain data. */
export const levelDataSchema = v.object({
  player: v.object({ position: groundPoint, heading: finiteNumber, target: v.nullable(groundPoint) }),
  cubes: v.object({ blue: cubeSchema, red: cubeSchema, gold: cubeSchema }),
  controlsEnabled: v.boolean(),
});

/** See {@link levelDataSchema}. */
export type LevelData = v.InferOutput<typeof levelDataSchema>;
/** One of the three cubes. */
export type Cube = v.InferOutput<typeof cubeSchema>;
/** A cube's name. */
export type CubeColor = keyof LevelData['cubes'];
/** The cubes' names. */
export const CUBE_COLORS: readonly CubeColor[] = ['blue', 'red', 'gold'];

/** One island with everything on it. */
export interface Level extends LevelData {
  readonly number: number;
  readonly name: string;
  readonly terrain: Terrain;
}

/** Level `number` as it starts. */
export function createLevel(number: number, seed: number): Level {
  const { name, map } = islands[number - 1];
  const terrain = new Terrain(map);
  const spots = terrain.find('?');
  const [blue, red] = createRandom(seed + number)() < 0.5 ? spots : spots.reverse();
  const cube = (position: Cube['position'], visible: boolean): Cube => ({
    position,
    visible,
    touching: false,
    touched: false,
  });
  return {
    number,
    name,
    terrain,
    player: { position: terrain.find('@')[0], heading: 0, target: null },
    cubes: { blue: cube(blue, true), red: cube(red, true), gold: cube(terrain.find('G')[0], false) },
    controlsEnabled: true,
  };
}
