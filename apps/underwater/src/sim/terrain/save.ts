import { parseOrThrow } from '@tickwork/demo-kit/sim';
import * as v from 'valibot';
import { addedTile } from './commands';
import { FULL_TINT, HEIGHT_STEPS, placeOf, quantise, SIDE, TERRAIN_LIMITS } from './grid';
import { COLOURINGS, type Colouring, type Heightfield, type Tile } from './heightfield';
import { type AddedTile, canAddTile, generateField } from './tiles';

/**
 * The terrain as its differences from what the seed generates: about 150 bytes unedited, and about 4 more for each vertex that is
 * moved or painted; 12 MB at the very most. Indices count row by row through the 769 × 769 grid of the largest world.
 */
export interface TerrainSave {
  format: 'tickwork/underwater-terrain';
  version: 2;
  seed: number;
  /** In the order in which they were added. */
  tiles: AddedTile[];
  /** Runs of vertices in rising order: the first one's index, then each one's change in 256ths of a metre. */
  heights: number[][];
  /** Runs of cut-out cells in rising order: the first one's index, and how many there are. */
  holes: [start: number, count: number][];
  /** Runs of painted vertices in rising order: the first one's index, then each one's tint. */
  tints: number[][];
  colouring: Colouring;
}

const WHAT = 'The terrain save';
const COUNT = SIDE * SIDE;
const TILES_ACROSS = 2 * TERRAIN_LIMITS.tilesOut + 1;
const whole = v.pipe(v.number(), v.safeInteger());
/** Checks the length first, so that a huge list is refused without being read. */
const list = <T>(item: v.GenericSchema<unknown, T>, most: number): v.GenericSchema<unknown, T[]> =>
  v.pipe(v.custom<unknown[]>(Array.isArray, 'Expected a list'), v.maxLength(most), v.array(item));

/** Checks runs of whole numbers, each led by its first index. */
export const runs: v.GenericSchema<unknown, number[][]> = list(list(whole, COUNT + 1), COUNT);
/** Checks the tiles after the first. */
export const tileList: v.GenericSchema<unknown, AddedTile[]> = list(
  addedTile,
  TILES_ACROSS * TILES_ACROSS - 1,
);

const version1 = v.object({
  format: v.literal('tickwork/underwater-terrain'),
  version: v.literal(1),
  seed: whole,
  tiles: tileList,
  heights: runs,
  holes: list(v.strictTuple([whole, v.pipe(whole, v.minValue(1))]), COUNT),
});
const version2 = v.object({
  ...version1.entries,
  version: v.literal(2),
  tints: runs,
  colouring: v.picklist(COLOURINGS),
});
const schema: v.GenericSchema<unknown, TerrainSave> = v.pipe(
  v.variant('version', [version1, version2]),
  // Version 1 had no colours.
  v.transform(
    (saved): TerrainSave =>
      saved.version === 1 ? { ...saved, version: 2, tints: [], colouring: 'natural' } : saved,
  ),
);

/** Writes down how `field` differs from `base`, which has the same tiles and no edits. */
export function saveField(seed: number, field: Heightfield, base: Heightfield): TerrainSave {
  const holes: TerrainSave['holes'] = [];
  for (let index = field.holes.indexOf(1); index >= 0; index = field.holes.indexOf(1, index + 1)) {
    if (field.holes[index - 1]) holes[holes.length - 1][1]++;
    else holes.push([index, 1]);
  }
  return {
    format: 'tickwork/underwater-terrain',
    version: 2,
    seed,
    tiles: addedTiles(field),
    heights: runsOf((index) => (field.heights[index] - base.heights[index]) * HEIGHT_STEPS),
    holes,
    tints: runsOf((index) => field.tints[index]),
    colouring: field.colouring,
  };
}

/** The runs of vertices whose value is neither 0 nor, as where there is no tile, NaN. */
function runsOf(valueAt: (index: number) => number): number[][] {
  const all: number[][] = [];
  let run: number[] | undefined;
  for (let index = 0; index < COUNT; index++) {
    const value = valueAt(index);
    if (!value) run = undefined;
    else if (run) run.push(value);
    else {
      run = [index, value];
      all.push(run);
    }
  }
  return all;
}

/** Copies of the tiles after the first. */
export function addedTiles({ tiles }: { tiles: readonly Tile[] }): AddedTile[] {
  return tiles.filter((tile): tile is AddedTile => 'mode' in tile).map((tile) => ({ ...tile }));
}

/** All the tiles, the first included. Refuses one that could not have been added. */
export function placeTiles(added: AddedTile[]): Tile[] {
  const placed: Tile[] = [{ x: 0, z: 0 }];
  for (const [n, tile] of added.entries()) {
    if (!canAddTile(placed, tile)) refuse(`tiles.${n}`, 'The tile repeats another, or has no neighbour');
    placed.push(tile);
  }
  return placed;
}

/** Checks a whole save and builds its ground. */
export function loadField(data: unknown): { seed: number; field: Heightfield } {
  const { seed, tiles, heights, holes, tints, colouring } = parseOrThrow(WHAT, schema, data);
  placeTiles(tiles);
  const field = Object.assign(generateField(seed, tiles), { colouring });

  readRuns('heights', heights, (index, change, path) => {
    const height = field.heights[index] + change / HEIGHT_STEPS;
    if (height !== quantise(height)) refuse(path, 'A vertex is off the tiles, or too high or low');
    field.heights[index] = height;
  });
  readRuns('tints', tints, (index, tint, path) => {
    if (!Number.isFinite(field.heights[index])) refuse(path, 'A vertex is off the tiles');
    if (Math.abs(tint) > FULL_TINT) refuse(path, `A tint is from ${-FULL_TINT} to ${FULL_TINT}, not ${tint}`);
    field.tints[index] = tint;
  });

  let next = 0;
  for (const [n, [start, count]] of holes.entries()) {
    if (start < next) refuse(`holes.${n}`, 'The run is out of order');
    for (next = start; next < start + count; next++) {
      if (!field.hasCell(...placeOf(next))) refuse(`holes.${n}`, 'A cell is off the tiles');
      field.holes[next] = 1;
    }
  }
  return { seed, field };
}

/** Calls `read` for each value of some runs, and refuses runs that are out of order. */
export function readRuns(
  name: string,
  all: number[][],
  read: (index: number, value: number, path: string) => void,
): void {
  let next = 0;
  for (const [n, [start, ...values]] of all.entries()) {
    const path = `${name}.${n}`;
    if (values.length === 0 || start < next) refuse(path, 'The run is empty or out of order');
    next = start;
    for (const value of values) read(next++, value, path);
  }
}

function refuse(path: string, problem: string): never {
  throw new TypeError(`${WHAT} cannot be read at "${path}". ${problem}.`);
}
