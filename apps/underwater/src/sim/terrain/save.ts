import { parseOrThrow } from '@tickwork/demo-kit/sim';
import * as v from 'valibot';
import { addedTile } from './commands';
import { HEIGHT_STEPS, placeOf, quantise, SIDE, TERRAIN_LIMITS } from './grid';
import type { Heightfield, Tile } from './heightfield';
import { type AddedTile, canAddTile, generateField } from './tiles';

/**
 * The terrain as its differences from what the seed generates: about 100 bytes unedited, and about 4 more for each edited vertex;
 * 8 MB at the very most. Undo history is not saved. Indices count row by row through the 769 × 769 grid of the largest world.
 */
export interface TerrainSave {
  format: 'tickwork/underwater-terrain';
  version: 1;
  seed: number;
  /** In the order in which they were added. */
  tiles: AddedTile[];
  /** Runs of vertices in rising order: the first one's index, then each one's change in 256ths of a metre. */
  heights: number[][];
  /** Runs of cut-out cells in rising order: the first one's index, and how many there are. */
  holes: [start: number, count: number][];
}

const WHAT = 'The terrain save';
const COUNT = SIDE * SIDE;
const whole = v.pipe(v.number(), v.safeInteger());
/** Checks the length first, so that a huge list is refused without being read. */
const list = <T>(item: v.GenericSchema<unknown, T>, most: number): v.GenericSchema<unknown, T[]> =>
  v.pipe(v.custom<unknown[]>(Array.isArray, 'Expected a list'), v.maxLength(most), v.array(item));

const schema: v.GenericSchema<unknown, TerrainSave> = v.object({
  format: v.literal('tickwork/underwater-terrain'),
  version: v.literal(1),
  seed: whole,
  tiles: list(addedTile, (2 * TERRAIN_LIMITS.tilesOut + 1) ** 2 - 1),
  heights: list(list(whole, COUNT + 1), COUNT),
  holes: list(v.strictTuple([whole, v.pipe(whole, v.minValue(1))]), COUNT),
});

/** Writes down how `field` differs from `base`, which has the same tiles and no edits. */
export function saveField(seed: number, field: Heightfield, base: Heightfield): TerrainSave {
  const heights: TerrainSave['heights'] = [];
  const holes: TerrainSave['holes'] = [];
  let run: number[] | undefined;
  for (let index = 0; index < COUNT; index++) {
    // It is NaN where there is no tile.
    const change = (field.heights[index] - base.heights[index]) * HEIGHT_STEPS;
    if (!change) run = undefined;
    else if (run) run.push(change);
    else {
      run = [index, change];
      heights.push(run);
    }
    if (!field.holes[index]) continue;
    if (field.holes[index - 1]) holes[holes.length - 1][1]++;
    else holes.push([index, 1]);
  }
  return {
    format: 'tickwork/underwater-terrain',
    version: 1,
    seed,
    tiles: addedTiles(field),
    heights,
    holes,
  };
}

/** Copies of the tiles after the first. */
export function addedTiles({ tiles }: Heightfield): AddedTile[] {
  return tiles.filter((tile): tile is AddedTile => 'mode' in tile).map((tile) => ({ ...tile }));
}

/** Checks a whole save and builds its ground. */
export function loadField(data: unknown): { seed: number; field: Heightfield } {
  const { seed, tiles, heights, holes } = parseOrThrow(WHAT, schema, data);
  const placed: Tile[] = [{ x: 0, z: 0 }];
  for (const [n, tile] of tiles.entries()) {
    if (!canAddTile(placed, tile)) refuse(`tiles.${n}`, 'The tile repeats another, or has no neighbour');
    placed.push(tile);
  }
  const field = generateField(seed, tiles);

  let next = 0;
  for (const [n, [start, ...changes]] of heights.entries()) {
    if (changes.length === 0 || start < next) refuse(`heights.${n}`, 'The run is empty or out of order');
    next = start;
    for (const change of changes) {
      const height = field.heights[next] + change / HEIGHT_STEPS;
      if (height !== quantise(height))
        refuse(`heights.${n}`, 'A vertex is off the tiles, or too high or low');
      field.heights[next++] = height;
    }
  }

  next = 0;
  for (const [n, [start, count]] of holes.entries()) {
    if (start < next) refuse(`holes.${n}`, 'The run is out of order');
    for (next = start; next < start + count; next++) {
      if (!field.hasCell(...placeOf(next))) refuse(`holes.${n}`, 'A cell is off the tiles');
      field.holes[next] = 1;
    }
  }
  return { seed, field };
}

function refuse(path: string, problem: string): never {
  throw new TypeError(`${WHAT} cannot be read at "${path}". ${problem}.`);
}
