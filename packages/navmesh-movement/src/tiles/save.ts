// Version 1 of a saved tile map. Each set of tiles is a list of runs, row by row: so many are not in it, so many are, and so on.
import { refuse, show } from '@tickwork/internal';
import type { NavMesh } from '../api/nav-mesh';
import type { SavedTileMap } from '../api/tiles';
import { checkBoolean, checkFormat, checkIndex, checkList, checkPositive, indexOf } from '../checks';
import { checkCorners } from './corners';
import { Grid, type TileState } from './grid';

const FORMAT = 'tickwork/tiles';

interface TilesFile extends SavedTileMap {
  width: number;
  height: number;
  blocked: number[];
  areas: { name: string; cost: number; tiles: number[] }[];
  gates: { name: string; closed: boolean; tiles: number[] }[];
}

/** A save that has been checked. */
export interface Loaded {
  /** The tiles that differ from the map's. */
  readonly states: TileState[];
  readonly costs: Map<string, number>;
  readonly closed: Map<string, boolean>;
}

/** Adds a tile, which comes after all others so far, to runs that end at `end`. Returns their new end. */
function addTo(runs: number[], end: number, index: number): number {
  if (index === end && runs.length > 0) runs[runs.length - 1]++;
  else runs.push(index - end, 1);
  return index + 1;
}

/** By value from 1 on: the runs of the tiles that have it. */
function runsByValue(values: Uint8Array, count: number): number[][] {
  const runs = Array.from({ length: count }, (): number[] => []);
  const ends = runs.map(() => 0);
  for (let index = 0; index < values.length && count > 0; index++) {
    const value = values[index] - 1;
    if (value >= 0) ends[value] = addTo(runs[value], ends[value], index);
  }
  return runs;
}

export function writeTiles(grid: Grid, mesh: NavMesh): SavedTileMap {
  const { width, height, areaNames, tilesOf } = grid;
  const areas = runsByValue(grid.areas, areaNames.length);
  const file: TilesFile = {
    format: FORMAT,
    version: 1,
    width,
    height,
    blocked: runsByValue(grid.blocked, 1)[0],
    areas: areaNames.map((name, area) => ({ name, cost: mesh.costOf(name), tiles: areas[area] })),
    gates: [...tilesOf.keys()].sort().map((name) => {
      const tiles: number[] = [];
      let end = 0;
      for (const index of Int32Array.from(tilesOf.get(name) as Set<number>).sort())
        end = addTo(tiles, end, index);
      return { name, closed: !mesh.isOpen(name), tiles };
    }),
  };
  return file;
}

/** Checks runs, and has `marks` hold a value for their tiles. None may have one yet. */
function readRuns(what: string, runs: number[], marks: Uint8Array, take: (index: number) => void): void {
  if (checkList(what, runs).length % 2 === 1)
    refuse(`The number of runs of ${what.toLowerCase()}`, 'even', runs.length);
  for (let i = 0, index = 0; i < runs.length; i++) {
    const end = index + checkIndex(`Run ${i} of ${what.toLowerCase()}`, runs[i], marks.length - index + 1);
    for (; index < end && i % 2 === 1; index++) {
      if (marks[index] !== 0) throw new RangeError(`The save is damaged: tile ${index} is listed twice.`);
      take(index);
    }
    index = end;
  }
}

export function readTiles(grid: Grid, saved: SavedTileMap): Loaded {
  checkFormat(saved, FORMAT);
  const file = saved as TilesFile;
  const { width, height, areaNames } = grid;
  if (file.width !== width || file.height !== height)
    throw new RangeError(
      `The save is of a map of ${show(file.width)} by ${show(file.height)} tiles, but this one has ${width} by ${height}.`,
    );
  const read = new Grid(width, height);
  read.areaNames = areaNames;
  readRuns('The saved walls', file.blocked, read.blocked, (index) => {
    read.blocked[index] = 1;
  });
  const costs = new Map<string, number>();
  for (const entry of Array.from(checkList('The saved areas', file.areas))) {
    const area = indexOf('area', areaNames, entry?.name) + 1;
    costs.set(entry.name, checkPositive(`The saved cost of area "${entry.name}"`, entry.cost));
    readRuns('The tiles of a saved area', entry.tiles, read.areas, (index) => {
      read.areas[index] = area;
    });
  }
  const closed = new Map<string, boolean>();
  for (const entry of Array.from(checkList('The saved gates', file.gates))) {
    if (typeof entry?.name !== 'string') refuse("A saved gate's name", 'a string', entry?.name);
    closed.set(entry.name, checkBoolean(`Whether saved gate "${entry.name}" is closed`, entry.closed));
    readRuns('The tiles of a saved gate', entry.tiles, read.hasGate, (index) =>
      read.setGate(index, entry.name),
    );
  }
  checkCorners(read);
  const states: TileState[] = [];
  for (let index = 0; index < width * height; index++) {
    const isSame = read.blocked[index] === grid.blocked[index] && read.areas[index] === grid.areas[index];
    if (!isSame || read.gateOf(index) !== grid.gateOf(index)) states.push(read.get(index));
  }
  return { states, costs, closed };
}
